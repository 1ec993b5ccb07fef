import { replaceKeysAgain } from '../bookings/by-owner.ts';
import { followUpJobs } from '../bookings/follow-ups.ts';
import { endConsent } from '../galleries/consent.ts';
import { galleries } from '../galleries/feature.ts';
import { holdQueuedMail } from '../mail/outbox.ts';
import type { Context } from '../platform/context.ts';
import { isCopy, removeCopyMark } from '../platform/copy-mark.ts';
import type { JobDefinition } from '../platform/jobs.ts';
import { forgottenRevocations, markApplied, type RevocationKind } from '../platform/revocations.ts';
import { clearLog, eraseAgain } from '../records/erase.ts';

/** Each writes its message under a fixed key, so running one early keeps it from writing another. */
const TIMED_MAIL = {
  ...followUpJobs,
  'warn-gallery-closing': galleries.jobs?.['warn-gallery-closing'],
} as Record<string, JobDefinition<unknown> | undefined>;

const REVOKE_AGAIN: Record<RevocationKind, (context: Context, id: string) => void> = {
  erasure: eraseAgain,
  access: replaceKeysAgain,
  consent: endConsent,
};

/** A copy of the database knows nothing of the mail sent, or of what was taken back, since it was made. */
export async function catchUpIfRestored(context: Context): Promise<void> {
  const { db, now } = context;
  if (!isCopy(db.connection)) return;
  for (const { name, kind, id } of await forgottenRevocations(context)) {
    db.transaction(() => {
      REVOKE_AGAIN[kind](context, id);
      markApplied(context, name);
    });
  }
  clearLog(context);

  const due = db.all<{ kind: string; payload: string }>(
    'SELECT kind, payload FROM jobs WHERE run_at <= ?',
    now(),
  );
  const { signal } = new AbortController();
  for (const { kind, payload } of due)
    await TIMED_MAIL[kind]?.run(context, JSON.parse(payload), signal);
  holdQueuedMail(context);
  removeCopyMark(db.connection);
}
