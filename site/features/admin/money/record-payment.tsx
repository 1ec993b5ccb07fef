import type { ReactNode } from 'react';
import type { OwnerStatement } from '../../../../shared/api/deposits.ts';
import { formatMoney } from '../../../../shared/money.ts';
import { HAND_METHODS, METHOD_NAMES } from '../../../../shared/payments.ts';
import { useWrite } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Field, Select } from '../../../ui/field.tsx';
import { withFields } from '../parts/form.ts';
import { errorAt, WriteError } from '../parts/write-error.tsx';
import { useRequestId } from './use-request-id.ts';

export function RecordPayment({
  statement,
  onClose,
}: {
  statement: OwnerStatement;
  onClose: () => void;
}): ReactNode {
  const { reference, due, today } = statement;
  const record = useWrite('POST /api/admin/bookings/:reference/payments');
  const requestId = useRequestId();
  const submit = withFields<'amount' | 'method' | 'date' | 'note'>((fields) => {
    const method = fields.method as (typeof HAND_METHODS)[number];
    record.mutate(
      { params: { reference }, input: { ...fields, method, requestId } },
      { onSuccess: onClose },
    );
  });

  return (
    <Dialog title="Record a payment" onClose={onClose}>
      <form noValidate className="space-y-4" onSubmit={submit}>
        <div className="grid grid-cols-2 gap-4">
          <Field
            label="Amount"
            name="amount"
            inputMode="decimal"
            autoComplete="off"
            defaultValue={due ? formatMoney(due.cents) : ''}
            error={errorAt(record, 'amount')}
          />
          <Select label="Paid by" name="method">
            {HAND_METHODS.map((method) => (
              <option key={method} value={method}>
                {METHOD_NAMES[method]}
              </option>
            ))}
          </Select>
        </div>
        <Field
          label="Date"
          name="date"
          type="date"
          defaultValue={today}
          max={today}
          error={errorAt(record, 'date')}
        />
        <Field
          label="Note (optional)"
          name="note"
          autoComplete="off"
          hint="Only you see it. The client gets a receipt by email."
          error={errorAt(record, 'note')}
        />
        <WriteError write={record} fields={['amount', 'date', 'note']} />
        <Button type="submit" look="primary" busy={record.isPending}>
          Record payment
        </Button>
      </form>
    </Dialog>
  );
}
