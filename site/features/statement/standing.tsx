import type { ReactNode } from 'react';
import type { Statement } from '../../../shared/api/deposits.ts';
import type { QuoteRow } from '../../../shared/payments.ts';
import { QuoteTable } from '../../ui/quote-table.tsx';

/** The quote, with what has been paid and what is left. */
export function Standing({ statement }: { statement: Statement }): ReactNode {
  const { quote, paid, balance, receipts } = statement;
  const more: QuoteRow[] = [];
  if (receipts.length > 0) {
    more.push({ label: 'Paid so far', cents: paid });
    if (balance !== null) more.push({ label: 'Balance', cents: balance, isTotal: true });
  }
  return <QuoteTable quote={quote} more={more} />;
}
