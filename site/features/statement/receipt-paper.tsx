import type { ReactNode } from 'react';
import type { Receipt, Statement } from '../../../shared/api/deposits.ts';
import { formatMoney } from '../../../shared/money.ts';
import { ENTRY_NAMES, METHOD_NAMES } from '../../../shared/payments.ts';
import { formatDate } from '../../../shared/time.ts';
import { Paper } from './paper.tsx';
import { Standing } from './standing.tsx';

/** "Payment · Venmo · Nov 1, 2027". */
export function describeEntry({ kind, method, date }: Receipt): string {
  return [ENTRY_NAMES[kind], METHOD_NAMES[method], formatDate(date, { dateStyle: 'medium' })].join(
    ' · ',
  );
}

export function ReceiptPaper({
  receipt,
  statement,
}: {
  receipt: Receipt;
  statement: Statement;
}): ReactNode {
  const label = (
    <span>
      Receipt<span className="sr-only"> {receipt.id}</span>
    </span>
  );
  return (
    <Paper label={label} title={`Receipt ${receipt.id}`} statement={statement}>
      <div className="border-line border-y py-5">
        <p className="title">{formatMoney(receipt.cents)}</p>
        <p className="text-muted mt-1">{describeEntry(receipt)}</p>
      </div>
      <Standing statement={statement} />
    </Paper>
  );
}
