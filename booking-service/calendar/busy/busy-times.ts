import { DAY } from '../../../shared/time.ts';
import type { Context } from '../../platform/context.ts';

/** Matches `is_long` in the table. */
const LONGEST_SHORT_EVENT = 2 * DAY;

export interface BusyTime {
  start: number;
  end: number;
  /** Such as "Dentist (Family)". For the owner's eyes only. */
  label: string;
}

export interface FeedProblem {
  name: string;
  /** A sentence that says what went wrong and how to mend it. */
  problem: string;
  /** When the copy that still holds was read. */
  readAt: number;
}

/** What the owner's own calendars hold between two instants, `to` excluded, earliest first. */
export function busyBetween({ db }: Context, from: number, to: number): BusyTime[] {
  return db.all(
    `SELECT start_at AS start, end_at AS end, title || ' (' || name || ')' AS label
     FROM (
       SELECT * FROM busy_times
       WHERE is_long = 0 AND start_at > @earliest AND start_at < @to AND end_at > @from
       UNION ALL
       SELECT * FROM busy_times WHERE is_long = 1 AND start_at < @to AND end_at > @from
     ) CROSS JOIN busy_feeds ON id = feed_id
     ORDER BY start_at, end_at`,
    { from, to, earliest: from - LONGEST_SHORT_EVENT },
  );
}

/** The calendars whose latest reading failed. */
export function feedProblems({ db }: Context): FeedProblem[] {
  return db.all(
    'SELECT name, problem, read_at AS readAt FROM busy_feeds WHERE problem IS NOT NULL ORDER BY id',
  );
}
