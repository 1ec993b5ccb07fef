import type { ReactNode } from 'react';
import type { Agreement, Statement } from '../../../shared/api/deposits.ts';
import { formatDate, formatTime, wallTimeAt, zoneLabel } from '../../../shared/time.ts';
import { Paper } from './paper.tsx';

export function AcceptedTerms({
  agreement,
  statement,
}: {
  agreement: Agreement;
  statement: Statement;
}): ReactNode {
  const { date, time } = wallTimeAt(agreement.acceptedAt, statement.timeZone);
  const when = `${formatDate(date, { dateStyle: 'long' })} at ${formatTime(time)} ${zoneLabel(statement.timeZone)}`;
  const signature = `Accepted by ${agreement.name} on ${when}.`;
  return (
    <div className="-mr-2 flex items-center justify-between gap-4">
      <p className="text-muted min-w-0 text-sm wrap-anywhere">{signature}</p>
      <Paper label="Agreement" title="Agreement" statement={statement}>
        <p className="border-line border-y py-5 wrap-anywhere whitespace-pre-line">
          {agreement.terms}
        </p>
        <p className="font-medium wrap-anywhere">{signature}</p>
      </Paper>
    </div>
  );
}
