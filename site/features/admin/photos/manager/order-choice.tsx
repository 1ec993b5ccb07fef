import type { ReactNode } from 'react';
import { useWrite } from '../../../../api/queries.ts';
import { Button } from '../../../../ui/button.tsx';
import { WriteError } from '../../parts/write-error.tsx';

const ORDERS = [
  { by: 'capture-time', words: 'capture time' },
  { by: 'name', words: 'name' },
] as const;

export function OrderChoice({
  reference,
  isArranged,
}: {
  reference: string;
  isArranged: boolean;
}): ReactNode {
  const order = useWrite('PUT /api/admin/bookings/:reference/photos/order');
  return (
    <>
      {ORDERS.filter(({ by }) => isArranged || by === 'name').map(({ by, words }) => (
        <Button
          key={by}
          look="quiet"
          className="button-small"
          busy={order.isPending}
          onClick={() => {
            if (isArranged && !confirm(`Sort by ${words}, in place of your own order?`)) return;
            order.mutate({ params: { reference }, input: { by } });
          }}
        >
          Sort by {words}
        </Button>
      ))}
      <WriteError write={order} />
    </>
  );
}
