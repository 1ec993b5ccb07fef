import type { BusyFeed } from '../../../shared/api/busy-feeds.ts';
import { AppError } from '../../../shared/errors.ts';
import type { Context } from '../../platform/context.ts';
import { feedAddress } from './address.ts';
import { fetchReading, keepReading, type Feed } from './import.ts';
import { feedError } from './reading.ts';

export const MAX_FEEDS = 20;

export function listFeeds({ db, now }: Context): BusyFeed[] {
  const feeds = db.all<Omit<BusyFeed, 'host'> & { url: string }>(
    `SELECT id, name, url, read_at AS readAt, problem,
       (SELECT count(*) FROM busy_times WHERE feed_id = id AND end_at > ?) AS upcoming
     FROM busy_feeds ORDER BY id`,
    now(),
  );
  return feeds.map(({ url, ...feed }) => ({ ...feed, host: new URL(url).hostname }));
}

/** The calendar is read first, so a wrong address is refused while she still has it at hand. */
export async function addFeed(context: Context, name: string, pasted: string): Promise<void> {
  const { db } = context;
  const url = feedAddress(pasted);
  requireRoomFor(context, url);
  const reading = await fetchReading(context, url);

  db.transaction(() => {
    requireRoomFor(context, url);
    const feed = db.get<Feed>(
      "INSERT INTO busy_feeds (name, url, read_at, digest) VALUES (?, ?, 0, '') RETURNING *",
      name || reading.name || url.hostname,
      url.href,
    );
    keepReading(context, feed as Feed, reading);
  });
}

function requireRoomFor({ db }: Context, url: URL): void {
  const urls = db.all<{ url: string }>('SELECT url FROM busy_feeds');
  if (urls.some((feed) => feed.url === url.href)) {
    throw feedError('You have already added that calendar.');
  }
  if (urls.length >= MAX_FEEDS) {
    throw feedError(`You can add up to ${MAX_FEEDS} calendars. Remove one first.`);
  }
}

export function requireFeed({ db }: Context, id: string): Feed {
  const feed = db.get<Feed>('SELECT * FROM busy_feeds WHERE id = ?', id);
  if (!feed) throw new AppError('not-found', 'That calendar has been removed.');
  return feed;
}

export function removeFeed(context: Context, id: string): void {
  context.db.run('DELETE FROM busy_feeds WHERE id = ?', requireFeed(context, id).id);
}
