import type { Month } from '../../shared/api/records.ts';
import { DAY } from '../../shared/time.ts';
import type { Context } from '../platform/context.ts';

/** Sessions by the month they fall in, canceled ones aside, and money by the month it moved. */
export function monthsOf({ db }: Context, year: number): Month[] {
  const byMonth = (sql: string, ...params: unknown[]): Map<string, number> =>
    new Map(
      db
        .all<{ month: string; figure: number }>(sql, ...params)
        .map((row) => [row.month, row.figure]),
    );

  // A day's margin either side covers the studio's zone, and lets the index be used.
  const bookings = byMonth(
    `SELECT substr(date, 1, 7) AS month, count(*) AS figure FROM bookings
     WHERE start_at BETWEEN ? AND ? AND status != 'canceled' GROUP BY month`,
    Date.UTC(year) - DAY,
    Date.UTC(year + 1) + DAY,
  );
  const income = byMonth(
    `SELECT substr(date, 1, 7) AS month, sum(cents) AS figure FROM payments
     WHERE date BETWEEN ? AND ? AND is_void = 0 GROUP BY month`,
    `${year}-01-01`,
    `${year}-12-31`,
  );
  return Array.from({ length: 12 }, (_, index) => {
    const month = `${year}-${String(index + 1).padStart(2, '0')}`;
    return { month, bookings: bookings.get(month) ?? 0, cents: income.get(month) ?? 0 };
  });
}
