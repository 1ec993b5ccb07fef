import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { addressOf } from '../../../../shared/address.ts';
import type { Month } from '../../../../shared/api/records.ts';
import { formatMoney } from '../../../../shared/money.ts';
import { formatDate } from '../../../../shared/time.ts';
import { useRead } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Section } from '../parts/section.tsx';
import { Bars } from './bars.tsx';

const shortDollars = new Intl.NumberFormat('en-US', { notation: 'compact' });

/** A year of bookings and income, and the spreadsheets behind them. */
export function YearChart(): ReactNode {
  const [chosen, choose] = useState<number>();
  const query = useRead(
    'GET /api/admin/months',
    { input: { year: chosen } },
    { placeholderData: keepPreviousData },
  );
  const year = query.data?.year;
  const years = year && (
    <div className="flex items-center">
      <Button look="quiet" aria-label="Previous year" onClick={() => choose(year - 1)}>
        <Icon name="left" />
      </Button>
      <span role="status" className="px-1 tabular-nums">
        {year}
      </span>
      <Button look="quiet" aria-label="Next year" onClick={() => choose(year + 1)}>
        <Icon name="right" />
      </Button>
    </div>
  );

  return (
    <Section title="By month" actions={years}>
      <Loaded query={query}>
        {({ months }) => (
          <>
            <div className="grid gap-x-12 gap-y-6 md:grid-cols-2">
              <Bars title="Bookings" months={months} figure="bookings" format={String} />
              <Bars
                title="Income"
                months={months}
                figure="cents"
                format={formatMoney}
                brief={(cents) => shortDollars.format(cents / 100)}
              />
            </div>
            <Figures months={months} />
          </>
        )}
      </Loaded>
      <div className="mt-3 flex flex-wrap gap-2">
        <a download className="button" href={addressOf('GET /api/admin/bookings.csv')}>
          Bookings CSV
        </a>
        <a download className="button" href={addressOf('GET /api/admin/payments.csv')}>
          Payments CSV
        </a>
      </div>
    </Section>
  );
}

function Figures({ months }: { months: Month[] }): ReactNode {
  return (
    <details className="mt-3">
      <summary className="disclosure">Exact figures</summary>
      <table className="data-table data-table-plain max-w-md tabular-nums">
        <thead>
          <tr>
            <th>Month</th>
            <th className="text-right">Bookings</th>
            <th className="text-right">Income</th>
          </tr>
        </thead>
        <tbody>
          {months.map(({ month, bookings, cents }) => (
            <tr key={month}>
              <th scope="row" className="font-normal">
                {formatDate(`${month}-01`, { month: 'long' })}
              </th>
              <td className="text-right">{bookings}</td>
              <td className="text-right">{formatMoney(cents)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
