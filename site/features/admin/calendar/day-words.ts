import { countOf } from '../../../../shared/amounts.ts';
import type { CalendarDay } from '../../../../shared/api/calendar.ts';
import type { Hours } from '../../../../shared/schedule.ts';
import { formatDate, formatTime } from '../../../../shared/time.ts';

/** Starts in a row that are all free, or all closed for one reason. */
export interface Run {
  reason: string | null;
  times: string[];
}

export function runsOf({ times }: CalendarDay): Run[] {
  const runs: Run[] = [];
  for (const { time, reason } of times) {
    const last = runs.at(-1);
    if (last?.reason === reason) last.times.push(time);
    else runs.push({ reason, times: [time] });
  }
  return runs;
}

export function timeSpan(from: string, to: string): string {
  if (from === '00:00' && to === '24:00') return 'All day';
  return from === to ? formatTime(from) : `${formatTime(from)} – ${formatTime(to)}`;
}

export function hoursText(hours: Hours[]): string {
  return hours.map(({ open, close }) => timeSpan(open, close)).join(', ') || 'Day off';
}

export function fullDate(date: string): string {
  return formatDate(date, { weekday: 'long', month: 'long', day: 'numeric' });
}

export function isOpen({ times }: CalendarDay): boolean {
  return times.some(({ reason }) => reason === null);
}

/** What a screen reader says for a day in the grid. */
export function daySummary(day: CalendarDay): string {
  const { length } = day.bookings;
  const state = day.hours.length === 0 ? 'day off' : isOpen(day) ? 'open' : 'no free times';
  const parts = [
    fullDate(day.date),
    length > 0 && countOf(length, 'booking'),
    day.busy.length > 0 && 'busy in your calendar',
    state,
  ];
  return parts.filter(Boolean).join(', ');
}
