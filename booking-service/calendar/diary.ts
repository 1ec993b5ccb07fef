import { INVALID_TIME } from '../../shared/api/diary-fields.ts';
import { isLive, type Status } from '../../shared/booking.ts';
import { AppError } from '../../shared/errors.ts';
import {
  MAX_BUFFER_MINUTES,
  MAX_SESSION_MINUTES,
  STARTS,
  whyUnavailable,
  type Day,
  type HeldSession,
  type Obstacle,
  type Session,
  type Span,
} from '../../shared/schedule.ts';
import { datesBetween, MINUTE, weekdayOf, type WallTime } from '../../shared/time.ts';
import { MAX_DRIVE_MINUTES, type Point } from '../../shared/travel.ts';
import type { Context } from '../platform/context.ts';
import { busyBetween } from './busy/busy-times.ts';
import { instantOf, isSkipped, spanOf } from './clock.ts';
import { homeBase } from './places.ts';
import { currentRules, lastBookableDate, specialDaysBetween } from './schedule.ts';

/** Sessions that start further apart than this cannot be in each other's way. */
const REACH = (MAX_SESSION_MINUTES + MAX_BUFFER_MINUTES + MAX_DRIVE_MINUTES) * MINUTE;

/** What a time is wanted for. A booking that is being moved gives its id, to be left out. */
export interface Wanted {
  minutes: number;
  place: Point | null;
  id?: string;
}

type Entry = HeldSession & { status: Status };

function entriesAround({ db }: Context, { start, end }: Span, exceptId = ''): Entry[] {
  return db
    .all<Omit<Entry, 'place'> & { place: string | null }>(
      `SELECT reference, name, status, date, time, place, start_at AS start,
         start_at + minutes * ${MINUTE} AS end
       FROM bookings INDEXED BY bookings_start
       WHERE start_at > ? AND start_at < ? AND status != 'canceled' AND id != ? ORDER BY start_at`,
      start - REACH,
      end + REACH,
      exceptId,
    )
    .map((row) => ({ ...row, place: JSON.parse(row.place ?? 'null') }));
}

/** Gathers all that `whyUnavailable` needs for each date of a range. */
export function readDays(context: Context, from: string, to: string, exceptId?: string): Day[] {
  const range = { start: spanOf(context, from).start, end: spanOf(context, to).end };
  const entries = entriesAround(context, range, exceptId);
  const busy = busyBetween(context, range.start, range.end + REACH);
  const specialDays = specialDaysBetween(context, from, to);
  const rules = currentRules(context);
  const lastDate = lastBookableDate(context);
  const home = homeBase(context);

  return datesBetween(from, to).map((date) => {
    const { start, end } = spanOf(context, date);
    const special = specialDays.find((days) => days.firstDate <= date && date <= days.lastDate);
    const hours = (special?.hours ?? rules.weeklyHours[weekdayOf(date)] ?? []).map((open) => ({
      ...open,
      start: instantOf(context, { date, time: open.open }),
      end: instantOf(context, { date, time: open.close }),
    }));
    const near = entries.filter(
      (entry) => entry.start > start - REACH && entry.start < end + REACH,
    );
    return {
      date,
      end,
      rules,
      home,
      lastDate,
      hours,
      note: special?.note ?? '',
      sessionCount: near.filter((entry) => entry.date === date).length,
      held: near.filter((entry) => isLive(entry.status)),
      busy: busy.filter((event) => event.end > start && event.start < end + REACH),
    };
  });
}

export function requireInstant(context: Context, when: WallTime): number {
  if (isSkipped(context, when)) throw new AppError('invalid', INVALID_TIME, 'time');
  return instantOf(context, when);
}

function sessionAt(context: Context, when: WallTime, { minutes, place }: Wanted): Session {
  const start = requireInstant(context, when);
  return { time: when.time, start, end: start + minutes * MINUTE, place };
}

export interface Verdict {
  day: Day;
  obstacles: Obstacle[];
}

/** Reads the database afresh, so inside a transaction its answer holds until the commit. */
export function judge(context: Context, wanted: Wanted & WallTime): Verdict {
  const [day] = readDays(context, wanted.date, wanted.date, wanted.id) as [Day];
  return { day, obstacles: whyUnavailable(day, sessionAt(context, wanted, wanted), context.now()) };
}

/** Each start within a day's hours, with what stands in its way. */
export function judgeStarts(
  context: Context,
  day: Day,
  wanted: Wanted,
): { time: string; obstacles: Obstacle[] }[] {
  const { date, hours } = day;
  const now = context.now();
  return STARTS.filter((time) => hours.some(({ open, close }) => open <= time && time < close))
    .filter((time) => !isSkipped(context, { date, time }))
    .map((time) => ({
      time,
      obstacles: whyUnavailable(day, sessionAt(context, { date, time }, wanted), now),
    }));
}
