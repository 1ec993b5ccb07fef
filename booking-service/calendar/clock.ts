import { LRUCache } from 'lru-cache';
import { Temporal } from 'temporal-polyfill';
import type { Span } from '../../shared/schedule.ts';
import { addDays, DAY, MINUTE, minuteOfDay, wallTimeAt, type WallTime } from '../../shared/time.ts';
import { perContext, type Context } from '../platform/context.ts';

/** Zone arithmetic is slow, so each date's first and last instant is worked out once. */
const spans = perContext(
  ({ config }) =>
    new LRUCache<string, Span>({
      max: 5000,
      memoMethod(date) {
        const midnight = (day: string): number =>
          Temporal.PlainDate.from(day).toZonedDateTime(config.TIME_ZONE).epochMilliseconds;
        return { start: midnight(date), end: midnight(addDays(date, 1)) };
      },
    }),
);

/** From midnight to midnight on the studio's clock: 23 or 25 hours when the clocks change. */
export function spanOf(context: Context, date: string): Span {
  return spans(context).memo(date);
}

/** A time that comes twice means the first. One that the clocks skip means the hour after. */
export function instantOf(context: Context, { date, time }: WallTime): number {
  const { start, end } = spanOf(context, date);
  if (end - start === DAY) return start + minuteOfDay(time) * MINUTE;
  if (time === '24:00') return end;
  return Temporal.PlainDateTime.from(`${date}T${time}`).toZonedDateTime(context.config.TIME_ZONE)
    .epochMilliseconds;
}

/** Whether the clocks jump over a time, as they do over 02:30 on a night in March. */
export function isSkipped(context: Context, when: WallTime): boolean {
  const { start, end } = spanOf(context, when.date);
  return end - start < DAY && wallTime(context, instantOf(context, when)).time !== when.time;
}

export function wallTime({ config }: Context, instant: number): WallTime {
  return wallTimeAt(instant, config.TIME_ZONE);
}

export function today(context: Context): string {
  return wallTime(context, context.now()).date;
}
