import type { ReactNode } from 'react';
import type { Statement } from '../../../shared/api/deposits.ts';
import type { QuoteRow } from '../../../shared/payments.ts';
import { QuoteTable } from '../../ui/quote-table.tsx';

/** The quote, with what has been paid and what is left. */
export function Standing({ statement }: { statement: Statement }): ReactNode {
  const { quote, paid, balance, receipts, status } = statement;
  const more: QuoteRow[] = [];
  if (receipts.length > 0) {
    more.push({ label: 'Paid so far', cents: paid });
    if (balance !== null && status !== 'canceled')
      more.push({ label: 'Balance', cents: balance, isTotal: true });
  }
  // Above “Paid so far”, a deposit that is already paid would read as a second sum to take off.
  const sums =
    quote.sums && paid >= quote.sums.deposit ? { ...quote.sums, deposit: 0 } : quote.sums;
  return <QuoteTable quote={{ ...quote, sums }} more={more} />;
}
