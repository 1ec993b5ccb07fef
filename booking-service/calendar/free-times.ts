import { LRUCache } from 'lru-cache';
import { AppError } from '../../shared/errors.ts';
import { DAY, MINUTE, monthEnd, type WallTime } from '../../shared/time.ts';
import { perContext, type Context } from '../platform/context.ts';
import { today } from './clock.ts';
import { judgeStarts, readDays, type Wanted } from './diary.ts';
import { homeBase } from './places.ts';

export const MAX_RANGE_DAYS = 400;

export interface Range {
  from: string;
  to: string;
}

export interface FreeDay {
  date: string;
  times: string[];
}

/** From today by default, and to the end of the month of `from`. */
export function requireRange(context: Context, given: Partial<Range>): Range {
  const { from = today(context), to = monthEnd(from) } = given;
  if (to < from) throw new AppError('invalid', 'The last date cannot come before the first.', 'to');
  if (Date.parse(to) - Date.parse(from) >= MAX_RANGE_DAYS * DAY) {
    throw new AppError('invalid', `Please ask for ${MAX_RANGE_DAYS} days at most.`, 'to');
  }
  return { from, to };
}

const memory = perContext(() => ({
  stamp: '',
  answers: new LRUCache<string, FreeDay[]>({
    maxSize: 20_000,
    sizeCalculation: (days) => days.length + 1,
  }),
}));

/**
 * Changes with any write to the database, by this process or another, and with each minute. Starts
 * fall on whole minutes, so while it stays the same, so does every answer.
 */
function stampOf(context: Context): string {
  const { db, now } = context;
  const home = homeBase(context);
  const writes = `${db.value('SELECT total_changes()')} ${db.value('PRAGMA data_version')}`;
  return `${writes} ${Math.floor(now() / MINUTE)} ${home?.label}`;
}

/** Every date of the range, with its free starts. Not for use inside a transaction. */
export function freeDays(context: Context, wanted: Wanted, { from, to }: Range): FreeDay[] {
  const remembered = memory(context);
  const stamp = stampOf(context);
  if (remembered.stamp !== stamp) remembered.answers.clear();
  remembered.stamp = stamp;

  const { minutes, place, id } = wanted;
  const key = `${from} ${to} ${minutes} ${place?.lat} ${place?.lng} ${id}`;
  const known = remembered.answers.get(key);
  if (known) return known;

  const days = readDays(context, from, to, id).map((day) => ({
    date: day.date,
    times: judgeStarts(context, day, wanted)
      .filter(({ obstacles }) => obstacles.length === 0)
      .map(({ time }) => time),
  }));
  remembered.answers.set(key, days);
  return days;
}

export function freeSlots(context: Context, wanted: Wanted, range: Range): WallTime[] {
  return freeDays(context, wanted, range).flatMap(({ date, times }) =>
    times.map((time) => ({ date, time })),
  );
}
