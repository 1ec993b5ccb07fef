import type { ReactNode } from 'react';
import type { Decision } from '../../../../shared/api/deposits.ts';
import { useWrite } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { WriteError } from '../parts/write-error.tsx';
import { RefundButton } from './refund-button.tsx';

export function DecisionChoices({ decision }: { decision: Decision }): ReactNode {
  const { id, payment, cents } = decision;
  const settle = useWrite('POST /api/admin/decisions/:id/settle');
  return (
    <>
      <div className="-mx-2 flex gap-2">
        {payment && <RefundButton payment={payment} cents={cents} />}
        <Button
          look="quiet"
          busy={settle.isPending}
          onClick={() => settle.mutate({ params: { id: String(id) } })}
        >
          {payment ? 'Keep it' : 'Dismiss'}
        </Button>
      </div>
      <WriteError write={settle} />
    </>
  );
}
