import type { ReactNode } from 'react';
import type { LedgerEntry, Statement } from '../../../../shared/api/deposits.ts';
import { formatMoney } from '../../../../shared/money.ts';
import { useWrite } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { describeEntry, ReceiptPaper } from '../../statement/receipt-paper.tsx';
import { WriteError } from '../parts/write-error.tsx';
import { RefundButton } from './refund-button.tsx';

/** With no statement, as for a deleted booking, there are no receipts to print. */
export function Ledger({
  entries,
  statement,
}: {
  entries: LedgerEntry[];
  statement?: Statement;
}): ReactNode {
  const strike = useWrite('POST /api/admin/payments/:id/void');

  function strikeOut({ id, kind, cents }: LedgerEntry): void {
    const question = `Strike out this ${kind} of ${formatMoney(Math.abs(cents))} as a mistake?`;
    if (confirm(question)) strike.mutate({ params: { id: String(id) } });
  }

  return (
    <>
      <WriteError write={strike} />
      <ul className="rows">
        {entries.map((entry) => (
          <li key={entry.id} className="flex flex-wrap items-center justify-between gap-x-4">
            <div className="min-w-0">
              <p className="tabular-nums">
                <span className={entry.isVoid ? 'text-muted line-through' : 'font-medium'}>
                  {formatMoney(entry.cents)}
                </span>
                {entry.isVoid && <span className="badge ml-2">Void</span>}
              </p>
              <p className="text-muted text-sm wrap-anywhere">
                {describeEntry(entry)}
                {entry.note && ` · ${entry.note}`}
              </p>
            </div>
            {!entry.isVoid && (
              <div className="-mx-2 flex">
                {statement && <ReceiptPaper receipt={entry} statement={statement} />}
                {entry.refundable > 0 && <RefundButton payment={entry} />}
                {entry.method !== 'stripe' && (
                  <Button look="quiet" busy={strike.isPending} onClick={() => strikeOut(entry)}>
                    Strike out
                  </Button>
                )}
              </div>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
