import { useState, type ReactNode } from 'react';
import type { LedgerEntry } from '../../../../shared/api/deposits.ts';
import { formatMoney } from '../../../../shared/money.ts';
import { useWrite } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Field } from '../../../ui/field.tsx';
import { describeEntry } from '../../statement/receipt-paper.tsx';
import { withFields } from '../parts/form.ts';
import { errorAt, WriteError } from '../parts/write-error.tsx';
import { useRequestId } from './use-request-id.ts';

interface Props {
  payment: LedgerEntry;
  /** The amount to offer, where that is less than the whole payment. */
  cents?: number;
}

export function RefundButton(props: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" onClick={() => setOpen(true)}>
        Refund
      </Button>
      {isOpen && <RefundDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function RefundDialog({
  payment,
  cents = Infinity,
  onClose,
}: Props & { onClose: () => void }): ReactNode {
  const refund = useWrite('POST /api/admin/payments/:id/refund');
  const requestId = useRequestId();
  const byStripe = payment.method === 'stripe';
  const submit = withFields<'amount'>(({ amount }) =>
    refund.mutate(
      { params: { id: String(payment.id) }, input: { amount, requestId } },
      { onSuccess: onClose },
    ),
  );

  return (
    <Dialog title="Refund" onClose={onClose}>
      <form noValidate className="space-y-4" onSubmit={submit}>
        <p>
          {byStripe
            ? 'Stripe sends this back to the client. It cannot be undone.'
            : 'Send the money back yourself, then record it here.'}
        </p>
        <Field
          label="Amount"
          name="amount"
          inputMode="decimal"
          autoComplete="off"
          defaultValue={formatMoney(Math.min(cents, payment.refundable))}
          hint={`Up to ${formatMoney(payment.refundable)} (${describeEntry(payment)})`}
          error={errorAt(refund, 'amount')}
        />
        <WriteError write={refund} fields={['amount']} />
        <Button type="submit" look="danger" busy={refund.isPending}>
          {byStripe ? 'Refund through Stripe' : 'Record the refund'}
        </Button>
      </form>
    </Dialog>
  );
}
