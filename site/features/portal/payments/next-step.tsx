import { useState, type ReactNode } from 'react';
import type { ClientStatement } from '../../../../shared/api/deposits.ts';
import { formatMoney } from '../../../../shared/money.ts';
import { Notice } from '../../../ui/notice.tsx';
import { AcceptTerms } from './accept-terms.tsx';
import type { PaymentsState } from './use-payments.ts';
import { WaysToPay } from './ways-to-pay.tsx';

function whyNothingIsDue({ status, quote, paid }: ClientStatement): string {
  if (status === 'canceled') {
    return paid > 0
      ? 'This booking is canceled, and nothing more is due. The deposit is not refundable.'
      : 'This booking is canceled, and nothing is due.';
  }
  if (status === 'pending') return 'There is nothing to pay until your session is confirmed.';
  if (!quote.sums) return 'Your quote is on its way. There is nothing to pay yet.';
  return paid > 0 ? 'Paid in full. Thank you.' : 'There is nothing to pay.';
}

/** The one thing that the client is asked to do, or why there is none. */
export function NextStep({
  statement,
  payments,
}: {
  statement: ClientStatement;
  payments: PaymentsState;
}): ReactNode {
  const { due, agreement, paid, isProcessing, downloadsHeld } = statement;
  const [beganWithTerms] = useState(!agreement);
  if (!due)
    return (
      <Notice tone={paid > 0 && statement.status !== 'canceled' ? 'good' : 'info'}>
        {whyNothingIsDue(statement)}
      </Notice>
    );
  if (isProcessing) {
    return (
      <Notice title="Your payment is on its way">
        A bank payment can take a few days. Your receipt comes by email, and there is no need to pay
        again.
      </Notice>
    );
  }
  if (payments.isAwaitingStripe) return <Notice>Confirming your payment with Stripe…</Notice>;

  const isDeposit = due.purpose === 'deposit';
  return (
    <div className="space-y-5">
      {!isDeposit && paid > 0 && (
        <Notice tone="good">
          Thank you. {formatMoney(paid)} has been received
          {statement.status === 'confirmed' && ', and your date is secured'}.
        </Notice>
      )}
      <div>
        <p className="eyebrow">{isDeposit ? 'Deposit due' : 'Balance to pay'}</p>
        <p className="title mt-2">{formatMoney(due.cents)}</p>
        <p className="text-muted mt-2 text-sm empty:hidden">
          {isDeposit && 'It is not refundable, and it moves with you if you reschedule. '}
          {downloadsHeld && 'Full-size downloads open once the balance is paid.'}
        </p>
      </div>
      {payments.error && !payments.error.field && (
        <Notice tone="bad">{payments.error.message}</Notice>
      )}
      {agreement ? (
        <WaysToPay
          statement={statement}
          cents={due.cents}
          takesFocus={beganWithTerms}
          payments={payments}
        />
      ) : (
        <AcceptTerms terms={statement.terms} payments={payments} />
      )}
    </div>
  );
}
