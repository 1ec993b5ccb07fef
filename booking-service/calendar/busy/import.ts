import { hash } from 'node:crypto';
import { AppError } from '../../../shared/errors.ts';
import { DAY, formatInstant, MINUTE } from '../../../shared/time.ts';
import { mailOwner } from '../../mail/outbox.ts';
import type { Context } from '../../platform/context.ts';
import { isPublicAddress } from './address.ts';
import { downloadFeed } from './download.ts';
import { readBusyTimes } from './reader.ts';
import type { Reading } from './reading.ts';

const DAYS_BACK = 60;
/** Past the farthest booking horizon. */
const DAYS_AHEAD = 1100;
/** /admin shows a failure at once. Mail waits this long, since most outages pass by themselves. */
export const PATIENCE = 15 * MINUTE;

export interface Feed {
  id: number;
  name: string;
  url: string;
  read_at: number;
  digest: string;
}

export async function fetchReading(
  { config, now }: Context,
  url: URL,
  signal?: AbortSignal,
): Promise<Reading> {
  const mayConnect = (ip: string): boolean => config.ALLOW_PRIVATE_CALENDARS || isPublicAddress(ip);
  const calendar = await downloadFeed(url, { mayConnect, signal });
  const today = now() - (now() % DAY);
  const [from, to] = [today - DAYS_BACK * DAY, today + DAYS_AHEAD * DAY];
  return readBusyTimes(calendar, { from, to, timeZone: config.TIME_ZONE }, signal);
}

/** Replaces a feed's busy times in one step, so that no booking sees a calendar half read. */
export function keepReading(context: Context, feed: Feed, reading: Reading): void {
  const { db, now } = context;
  const { unreadable } = reading;
  const rows = JSON.stringify(withLastKnownTimes(context, feed, reading));
  const digest = hash('sha256', rows);
  const problem = unreadable.length > 0 ? describeUnreadable(unreadable) : null;

  db.transaction(() => {
    const kept = db.value<string>('SELECT digest FROM busy_feeds WHERE id = ?', feed.id);
    if (kept === undefined) return;
    if (kept !== digest) {
      db.run('DELETE FROM busy_times WHERE feed_id = ?', feed.id);
      db.run(
        `INSERT INTO busy_times (feed_id, start_at, end_at, title)
         SELECT ?, value ->> 0, value ->> 1, value ->> 2 FROM json_each(?)`,
        feed.id,
        rows,
      );
    }
    const update = 'UPDATE busy_feeds SET read_at = ?, digest = ?, problem = ? WHERE id = ?';
    db.run(update, now(), digest, problem, feed.id);
    if (problem) tellOwner(context, feed, hash('sha256', problem), [problem]);
  });
}

/** An event that can no longer be read goes on blocking the times that it had. */
function withLastKnownTimes({ db }: Context, feed: Feed, reading: Reading): Reading['times'] {
  if (reading.unreadable.length === 0) return reading.times;
  const known = db
    .all<{ start: number; end: number; title: string }>(
      `SELECT start_at AS start, end_at AS end, title FROM busy_times
       WHERE feed_id = ? AND title IN (SELECT value FROM json_each(?)) ORDER BY rowid`,
      feed.id,
      JSON.stringify(reading.unreadable),
    )
    .map(({ start, end, title }): Reading['times'][number] => [start, end, title]);
  const fresh = new Set(reading.times.map(String));
  return [...reading.times, ...known.filter((time) => !fresh.has(String(time)))];
}

function describeUnreadable(titles: string[]): string {
  const named = titles.slice(0, 3).map((title) => `“${title}”`);
  const list = named.join(', ') + (titles.length > 3 ? ` and ${titles.length - 3} more` : '');
  return `The dates of ${list} could not be read for certain, so any day that it names is closed, as is any time that it had before. Enter it afresh in your calendar. Everything else is up to date.`;
}

/** On failure the last good copy holds: a calendar that cannot be read is never free time. */
export async function refreshFeed(
  context: Context,
  feed: Feed,
  signal?: AbortSignal,
): Promise<void> {
  try {
    keepReading(context, feed, await fetchReading(context, new URL(feed.url), signal));
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    recordFailure(context, feed, error.message);
  }
}

function recordFailure(context: Context, feed: Feed, reason: string): void {
  const { db, now, config } = context;
  const since = formatInstant(feed.read_at, config.TIME_ZONE);
  const effect = `The copy from ${since} still blocks your time, but later changes do not.`;
  db.transaction(() => {
    const update = 'UPDATE busy_feeds SET problem = ? WHERE id = ? AND read_at = ?';
    const { changes } = db.run(update, `${reason} ${effect}`, feed.id, feed.read_at);
    if (changes > 0 && now() - feed.read_at >= PATIENCE) {
      tellOwner(context, feed, String(feed.read_at), [reason, effect]);
    }
  });
}

function tellOwner(context: Context, feed: Feed, occasion: string, paragraphs: string[]): void {
  mailOwner(context, {
    key: `busy-feed/${feed.id}/${occasion}`,
    subject: `Your calendar “${feed.name}” needs a look`,
    heading: `“${feed.name}” needs a look`,
    paragraphs,
    action: { label: 'See your calendars', url: `${context.siteUrl}/admin/calendar/hours` },
  });
}

export async function refreshFeeds(context: Context, signal: AbortSignal): Promise<void> {
  for (const feed of context.db.all<Feed>('SELECT * FROM busy_feeds ORDER BY read_at DESC')) {
    await refreshFeed(context, feed, signal);
  }
}
