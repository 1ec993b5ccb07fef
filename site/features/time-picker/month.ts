import { addDays, monthEnd, monthStart, weekdayOf } from '../../../shared/time.ts';

/** The rows of a wall calendar, from Sunday. They run over into the months on either side. */
export function weeksOf(month: string): string[][] {
  const lead = weekdayOf(month);
  const rows = Math.ceil((lead + Number(monthEnd(month).slice(8))) / 7);
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: 7 }, (_, column) => addDays(month, row * 7 + column - lead)),
  );
}

function monthsLater(date: string, count: number): string {
  const month = monthStart(date, count);
  const sameDay = month.slice(0, 8) + date.slice(8);
  return sameDay < monthEnd(month) ? sameDay : monthEnd(month);
}

/** Where a key takes the focus in a calendar, or nothing for a key that has no meaning there. */
export function dayAfterKey(date: string, key: string): string | undefined {
  if (key === 'PageUp') return monthsLater(date, -1);
  if (key === 'PageDown') return monthsLater(date, 1);
  const days = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -7,
    ArrowDown: 7,
    Home: -weekdayOf(date),
    End: 6 - weekdayOf(date),
  }[key];
  return days === undefined ? undefined : addDays(date, days);
}
