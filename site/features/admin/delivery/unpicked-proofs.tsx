import type { ReactNode } from 'react';
import { countOf } from '../../../../shared/amounts.ts';
import { useWrite } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { WriteError } from '../parts/write-error.tsx';

export function UnpickedProofs({
  reference,
  count,
}: {
  reference: string;
  count: number;
}): ReactNode {
  const include = useWrite('POST /api/admin/bookings/:reference/include-unpicked');
  return (
    <Notice>
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <p>
          Left out of the finished gallery: {countOf(count, 'proof')} that your client did not pick.
        </p>
        <Button busy={include.isPending} onClick={() => include.mutate({ params: { reference } })}>
          Include unpicked proofs
        </Button>
      </div>
      <WriteError write={include} />
    </Notice>
  );
}
