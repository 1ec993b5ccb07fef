import type { MailMessage } from '../../shared/api/mail.ts';
import { AppError } from '../../shared/errors.ts';
import { ownerEmail } from '../access/owner.ts';
import { currentContent } from '../content/snapshot.ts';
import type { Context } from '../platform/context.ts';
import { cancelJob, enqueue } from '../platform/jobs.ts';
import { letterHtml, letterText, type Letter } from './letter.ts';

declare module '../platform/jobs.ts' {
  interface JobPayloads {
    'send-mail': { id: number };
  }
}

export interface Mail extends Letter {
  /** Names the occasion. A second message with the same key is dropped, unless the first was withdrawn. */
  key: string;
  to: string;
  bookingId?: string;
  invite?: { method: string; ics: string };
  /** The owner's contact address, unless given. */
  replyTo?: string;
  /** After this it would only confuse, as a reminder does once the session is over. */
  notAfter?: number;
}

/** Call it in the transaction of the change that it tells of. */
export function queueMail(context: Context, mail: Mail): void {
  store(context, { replyTo: replyAddress(context), ...mail }, false);
}

export function mailOwner(context: Context, mail: Omit<Mail, 'to'>): void {
  store(context, { ...mail, to: ownerEmail(context) ?? '' }, true);
}

/** The sample content's address belongs to nobody, so until she changes it replies go to her own. */
function replyAddress(context: Context): string | undefined {
  const { email } = currentContent(context).site;
  return /[@.]example(\.com)?$/.test(email) ? (ownerEmail(context) ?? undefined) : email;
}

export function canSend({ config }: Context): boolean {
  return config.RESEND_API_KEY !== undefined;
}

function store(context: Context, mail: Mail, toOwner: boolean): void {
  const from = { name: currentContent(context).site.name, url: context.siteUrl };
  const willSend = canSend(context) && mail.to !== '';
  context.db.transaction(() => {
    context.db.run(
      "DELETE FROM mail WHERE key = ? AND state = 'lapsed' AND tried_at IS NULL",
      mail.key,
    );
    const id = context.db.value<number>(
      `INSERT INTO mail (key, booking_id, recipient, to_owner, reply_to, subject, state, created_at,
         not_after, invite_method, invite, text, html)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO NOTHING RETURNING id`,
      mail.key,
      mail.bookingId ?? null,
      mail.to,
      Number(toOwner),
      mail.replyTo || null,
      oneLine(mail.subject),
      willSend ? 'queued' : 'unsent',
      context.now(),
      mail.notAfter ?? null,
      mail.invite?.method ?? null,
      mail.invite?.ics ?? null,
      letterText(mail, from),
      letterHtml(mail, from),
    );
    if (id !== undefined && willSend) enqueue(context, 'send-mail', { id }, { key: String(id) });
  });
}

/** A header holds no line break or other control character. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\s]+/gu, ' ').trim();
}

/** Withdraws a message that has not left yet, because what it says is no longer true. */
export function withdrawMail(context: Context, key: string): void {
  withdraw(context, 'key = ?', key);
}

/** For an address that turns out not to be the client's. */
export function withdrawClientMail(context: Context, bookingId: string): void {
  withdraw(context, 'booking_id = ? AND NOT to_owner', bookingId);
}

/** Later news has overtaken these, so Retry must not send them after it. */
export function withdrawFailedMail(context: Context, keyPattern: string): void {
  withdraw(context, "state = 'failed' AND key GLOB ?", keyPattern);
}

function withdraw(context: Context, where: string, value: string): void {
  const withdrawn = context.db.all<{ id: number }>(
    `UPDATE mail SET state = 'lapsed'
     WHERE ${where} AND state IN ('queued', 'failed', 'unsent') RETURNING id`,
    value,
  );
  for (const { id } of withdrawn) cancelJob(context, 'send-mail', String(id));
}

/** Sends a message that failed, or that was written while there was no key. */
export function retryMail(context: Context, id: number): void {
  if (!canSend(context)) {
    throw new AppError('conflict', 'Set RESEND_API_KEY and MAIL_FROM, then restart, to send mail.');
  }
  context.db.transaction(() => {
    if (!requeueMail(context, id))
      throw new AppError('conflict', 'That message is not waiting to be sent.');
    enqueue(context, 'send-mail', { id }, { key: String(id) });
  });
}

/** Her own retry starts the day afresh, but keeps the key, so Resend still drops a repeat. */
export function requeueMail({ db, now }: Context, id: number): boolean {
  const { changes } = db.run(
    `UPDATE mail SET state = 'queued', error = NULL, tried_at = iif(tried_at IS NULL, NULL, ?)
     WHERE id = ? AND state IN ('failed', 'unsent') AND recipient != ''`,
    now(),
    id,
  );
  return changes > 0;
}

/** She has dealt with a failed message some other way. */
export function dismissMail(context: Context, id: number): void {
  context.db.transaction(() => {
    const { changes } = context.db.run(
      "UPDATE mail SET state = 'unsent' WHERE id = ? AND state = 'failed'",
      id,
    );
    if (changes > 0) cancelJob(context, 'send-mail', String(id));
  });
}

/** After a restore nobody knows whether waiting mail went out since, so she decides. */
export function holdQueuedMail({ db }: Context): void {
  db.run(
    "UPDATE mail SET state = 'failed', error = ? WHERE state = 'queued'",
    'The site was restored from a backup, and this may have gone since that was made.',
  );
}

export function countMail({ db }: Context, state: MailMessage['state']): number {
  return db.value<number>('SELECT count(*) FROM mail WHERE state = ?', state) ?? 0;
}

const COLUMNS = 'id, recipient, subject, state, error, created_at AS createdAt, text';

export function listMail(
  { db }: Context,
  { reference, limit, offset }: { reference?: string | undefined; limit: number; offset: number },
): MailMessage[] {
  if (reference !== undefined) {
    return db.all(
      `SELECT ${COLUMNS} FROM mail WHERE booking_id = (SELECT id FROM bookings WHERE reference = ?)
       ORDER BY state = 'failed' DESC, id DESC LIMIT ? OFFSET ?`,
      reference,
      limit,
      offset,
    );
  }
  return db.all(
    `SELECT ${COLUMNS} FROM mail WHERE id IN (
       SELECT id FROM mail INDEXED BY mail_state ORDER BY state = 'failed' DESC, id DESC LIMIT ? OFFSET ?
     ) ORDER BY state = 'failed' DESC, id DESC`,
    limit,
    offset,
  );
}
