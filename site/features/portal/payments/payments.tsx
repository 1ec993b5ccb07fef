import { useId, type ReactNode } from 'react';
import { formatMoney } from '../../../../shared/money.ts';
import { LoadFailure, Loading } from '../../../ui/loading.tsx';
import { AcceptedTerms } from '../../statement/agreement-paper.tsx';
import { describeEntry, ReceiptPaper } from '../../statement/receipt-paper.tsx';
import { Standing } from '../../statement/standing.tsx';
import { NextStep } from './next-step.tsx';
import { usePayments } from './use-payments.ts';

/** The client's side of the money. It needs her private link. */
export function Payments({ bookingId }: { bookingId: string }): ReactNode {
  const payments = usePayments(bookingId);
  const { statement, loadError } = payments;
  const titleId = useId();

  return (
    <section aria-labelledby={titleId} className="max-w-xl min-w-0 space-y-6">
      <h2 id={titleId} className="subtitle">
        Payments
      </h2>
      {loadError && <LoadFailure onRetry={payments.reload}>{loadError.message}</LoadFailure>}
      {!statement && !loadError && <Loading className="h-48" />}
      {statement && (
        <>
          <NextStep statement={statement} payments={payments} />
          <div className="border-line border-t pt-6">
            <h3 className="eyebrow mb-2">Your quote</h3>
            <Standing statement={statement} />
          </div>
          {(statement.receipts.length > 0 || statement.agreement) && (
            <div className="border-line border-t pt-6">
              <h3 className="eyebrow">For your records</h3>
              <ul className="rows">
                {statement.receipts.map((receipt) => (
                  <li
                    key={receipt.id}
                    className="flex items-center justify-between gap-4 *:[button]:-mr-2"
                  >
                    <div>
                      <p className="tabular-nums">{formatMoney(receipt.cents)}</p>
                      <p className="text-muted text-sm">{describeEntry(receipt)}</p>
                    </div>
                    <ReceiptPaper receipt={receipt} statement={statement} />
                  </li>
                ))}
                {statement.agreement && (
                  <li>
                    <AcceptedTerms agreement={statement.agreement} statement={statement} />
                  </li>
                )}
              </ul>
            </div>
          )}
        </>
      )}
    </section>
  );
}
