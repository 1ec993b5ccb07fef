import type { SpecialDays } from '../../shared/api/calendar.ts';
import { DEFAULT_RULES, type Rules } from '../../shared/schedule.ts';
import { addDays } from '../../shared/time.ts';
import type { Context } from '../platform/context.ts';
import { spanOf, today } from './clock.ts';

type Dates = Omit<SpecialDays, 'bookings'>;

export function currentRules({ db }: Context): Rules {
  const saved = db.value<string>('SELECT rules FROM schedule');
  return saved ? JSON.parse(saved) : DEFAULT_RULES;
}

export function saveRules({ db }: Context, rules: Rules): void {
  db.run('INSERT OR REPLACE INTO schedule VALUES (1, ?)', JSON.stringify(rules));
}

export function lastBookableDate(context: Context): string {
  return addDays(today(context), currentRules(context).horizonDays);
}

export function addSpecialDays({ db }: Context, days: Omit<Dates, 'id'>): number {
  const { lastInsertRowid } = db.run(
    `INSERT INTO special_days (first_date, last_date, hours, note)
     VALUES (@firstDate, @lastDate, @hours, @note)`,
    { ...days, hours: JSON.stringify(days.hours) },
  );
  return Number(lastInsertRowid);
}

export function removeSpecialDays({ db }: Context, id: string): void {
  db.run('DELETE FROM special_days WHERE id = ?', id);
}

/** Newest first, which is the order in which they apply. */
export function specialDaysBetween({ db }: Context, from: string, to: string): Dates[] {
  return db
    .all<Omit<Dates, 'hours'> & { hours: string }>(
      `SELECT id, first_date AS firstDate, last_date AS lastDate, hours, note FROM special_days
       WHERE last_date >= ? AND first_date <= ? ORDER BY id DESC`,
      from,
      to,
    )
    .map((row) => ({ ...row, hours: JSON.parse(row.hours) }));
}

export function comingSpecialDays(context: Context): SpecialDays[] {
  const countBookings = ({ firstDate, lastDate }: Dates): number | undefined =>
    context.db.value(
      `SELECT count(*) FROM bookings
       WHERE status IN ('pending', 'confirmed') AND start_at >= ? AND start_at < ?`,
      spanOf(context, firstDate).start,
      spanOf(context, lastDate).end,
    );
  return specialDaysBetween(context, today(context), '9999-12-31')
    .map((days) => ({ ...days, bookings: countBookings(days) ?? 0 }))
    .sort((a, b) => a.firstDate.localeCompare(b.firstDate));
}
