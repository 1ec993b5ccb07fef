import type { CreateEmailOptions } from 'resend';
import { HOUR, SECOND } from '../../shared/time.ts';
import { currentContent } from '../content/snapshot.ts';
import { perContext, type Context } from '../platform/context.ts';
import { GiveUp, Postpone, type JobDefinition } from '../platform/jobs.ts';
import { randomToken } from '../platform/random.ts';
import { oneLine, requeueMail } from './outbox.ts';

const TIMEOUT = 20 * SECOND;

/** Resend forgets an idempotency key after 24 hours. Past that, a retry could be a second copy. */
const SAFE_TO_REPEAT = 23 * HOUR;

interface Row {
  id: number;
  booking_id: string | null;
  recipient: string;
  reply_to: string | null;
  subject: string;
  text: string;
  html: string;
  invite: string | null;
  invite_method: string | null;
  not_after: number | null;
  tried_at: number | null;
}

interface Attempt {
  sender: string;
  idempotency_key: string;
}

/** When Resend asks for a pause, every message waits, not just the one that was refused. */
const pause = perContext(() => ({ until: 0, reason: '' }));

export const sendMail: JobDefinition<{ id: number }> = {
  title: 'Sending mail',
  lane: 'light',
  maxAttempts: 20, // About 14 hours of outage.
  run: send,
  onFailed({ db }, { id }, reason) {
    db.run(
      "UPDATE mail SET state = 'failed', error = ? WHERE id = ? AND state = 'queued'",
      reason,
      id,
    );
  },
  onRetry: (context, { id }) => void requeueMail(context, id),
};

async function send(
  context: Context,
  { id }: { id: number },
  shutdown: AbortSignal,
): Promise<void> {
  const { db, now, config } = context;
  const { Resend } = await import('resend');
  const mail = db.get<Row>("SELECT * FROM mail WHERE id = ? AND state = 'queued'", id);
  if (!mail) return;
  if (mail.not_after !== null && now() > mail.not_after) {
    return void db.run("UPDATE mail SET state = 'lapsed' WHERE id = ?", id);
  }
  if (!config.RESEND_API_KEY) throw new GiveUp('RESEND_API_KEY is no longer set.');
  if (mail.tried_at !== null && now() - mail.tried_at > SAFE_TO_REPEAT) {
    throw new GiveUp(
      'Resend never said whether this went. Look in your Resend log before you retry.',
    );
  }
  const paused = pause(context);
  if (now() < paused.until) throw new Postpone(paused.reason, paused.until - now());

  waitForEarlierMail(context, mail);

  const attempt = beginAttempt(context, id);
  const resend = new Resend(config.RESEND_API_KEY, { baseUrl: config.RESEND_BASE_URL });
  const { error, headers } = await resend.emails.send(payloadOf(mail, attempt), {
    idempotencyKey: attempt.idempotency_key,
    signal: AbortSignal.any([shutdown, AbortSignal.timeout(TIMEOUT)]),
  });
  if (!error) return recordSent(context, id);

  const reason = error.statusCode ? `Resend: ${error.message}` : 'Resend could not be reached.';
  db.run('UPDATE mail SET error = ? WHERE id = ?', reason, id);
  const status = error.statusCode ?? 500;
  if (status >= 500 || status === 408 || error.name === 'concurrent_idempotent_requests') {
    throw new Error(reason);
  }

  // A plain refusal of a first try: nothing went, so the next try may start afresh.
  if (mail.tried_at === null) {
    db.run(
      'UPDATE mail SET tried_at = NULL, sender = NULL, idempotency_key = NULL WHERE id = ?',
      id,
    );
  }
  if (status !== 429) throw new GiveUp(reason);
  const delay =
    error.name === 'rate_limit_exceeded' ? (Number(headers?.['retry-after']) || 1) * SECOND : HOUR;
  Object.assign(paused, { until: now() + delay, reason });
  throw new Postpone(reason, delay);
}

/** Each message has its own pauses, so after an outage "Confirmed" could otherwise follow "Canceled". */
function waitForEarlierMail({ db, now }: Context, mail: Row): void {
  const dueAt = db.value<number | null>(
    `SELECT max(run_at) FROM mail CROSS JOIN jobs ON kind = 'send-mail' AND jobs.key = CAST(mail.id AS TEXT)
     WHERE booking_id IS ? AND recipient = ? AND NOT to_owner AND mail.id < ? AND mail.state = 'queued'`,
    mail.booking_id,
    mail.recipient,
    mail.id,
  );
  if (dueAt) throw new Postpone('An earlier message goes first.', dueAt + 1 - now());
}

/** A cancellation may have outlived its booking, and then nothing would lead erasure to it. */
function recordSent({ db, now }: Context, id: number): void {
  db.transaction(() => {
    db.run("UPDATE mail SET state = 'sent', sent_at = ?, error = NULL WHERE id = ?", now(), id);
    db.run("DELETE FROM mail WHERE id = ? AND booking_id IS NULL AND key GLOB 'booking-*'", id);
  });
}

/** Written before the call, so that a crash in the middle of it leads to the very same call. */
function beginAttempt(context: Context, id: number): Attempt {
  const name = oneLine(currentContent(context).site.name).replace(/["\\<>]/g, '');
  return context.db.transaction(
    () =>
      context.db.get(
        `UPDATE mail SET tried_at = coalesce(tried_at, ?), sender = coalesce(sender, ?),
           idempotency_key = coalesce(idempotency_key, ?)
         WHERE id = ? RETURNING sender, idempotency_key`,
        context.now(),
        `"${name}" <${context.config.MAIL_FROM}>`,
        randomToken(),
        id,
      ) as Attempt,
  );
}

function payloadOf(mail: Row, { sender }: Attempt): CreateEmailOptions {
  const invite = mail.invite && {
    filename: 'session.ics',
    content: Buffer.from(mail.invite).toString('base64'),
    contentType: `text/calendar; charset=utf-8; method=${mail.invite_method}`,
  };
  return {
    from: sender,
    to: mail.recipient,
    replyTo: mail.reply_to ?? undefined,
    subject: mail.subject,
    text: mail.text,
    html: mail.html,
    attachments: invite ? [invite] : undefined,
  };
}
