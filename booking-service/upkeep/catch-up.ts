import { followUpJobs } from '../bookings/follow-ups.ts';
import { galleries } from '../galleries/feature.ts';
import { holdQueuedMail } from '../mail/outbox.ts';
import type { Context } from '../platform/context.ts';
import type { JobDefinition } from '../platform/jobs.ts';
import { eraseAgain } from '../records/erase.ts';

/** Each writes its message under a fixed key, so running one early keeps it from writing another. */
const TIMED_MAIL = {
  ...followUpJobs,
  'warn-gallery-closing': galleries.jobs?.['warn-gallery-closing'],
} as Record<string, JobDefinition<unknown> | undefined>;

/** A copy of the database knows nothing of the mail sent, or the clients erased, since it was made. */
export async function catchUpIfRestored(context: Context): Promise<void> {
  const { db, now } = context;
  if (!db.value('SELECT is_copy FROM upkeep')) return;
  await eraseAgain(context);

  const due = db.all<{ kind: string; payload: string }>(
    'SELECT kind, payload FROM jobs WHERE run_at <= ?',
    now(),
  );
  const { signal } = new AbortController();
  for (const { kind, payload } of due)
    await TIMED_MAIL[kind]?.run(context, JSON.parse(payload), signal);
  holdQueuedMail(context);
  db.run('UPDATE upkeep SET is_copy = 0');
}
