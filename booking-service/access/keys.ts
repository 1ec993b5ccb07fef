import { AppError } from '../../shared/errors.ts';
import { DAY, MINUTE } from '../../shared/time.ts';
import type { Context } from '../platform/context.ts';
import { randomCode, randomToken } from '../platform/random.ts';
import { isSpent, spend, type Limit } from '../platform/throttle.ts';
import { endVisits } from './sessions.ts';

export const REFERENCE_LENGTH = 6;
const ACCESS_CODE_LENGTH = 12;

const GUESSES_PER_VISITOR: Limit = { name: 'guess', max: 10, window: 15 * MINUTE };
const GUESSES_IN_ALL: Limit = { name: 'guess-all', max: 20, window: DAY };

export interface BookingKeys {
  accessCode: string;
  /** Opens the portal with the client's rights. */
  clientLink: string;
  /** Opens the gallery to look and download. */
  shareLink: string;
  referenceOpens: boolean;
}

export interface Admission {
  bookingId: string;
  level: 'viewer' | 'client';
}

function replaceKeys({ db }: Context, bookingId: string, referenceOpens: boolean): void {
  db.run(
    'INSERT OR REPLACE INTO booking_keys VALUES (?, ?, ?, ?, ?)',
    bookingId,
    Number(referenceOpens),
    randomCode(ACCESS_CODE_LENGTH),
    randomToken(),
    randomToken(),
  );
}

/** Call it in the transaction that makes the booking. */
export function issueKeys(context: Context, bookingId: string): void {
  replaceKeys(context, bookingId, true);
}

/** Replaces the code and links, ends open visits, and stops the bare reference from opening it. */
export function resetAccess(context: Context, bookingId: string): void {
  context.db.transaction(() => {
    replaceKeys(context, bookingId, false);
    endVisits(context, bookingId);
  });
}

export function requireKeys({ db, siteUrl }: Context, bookingId: string): BookingKeys {
  const keys = db.get<{
    access_code: string;
    client_token: string;
    share_token: string;
    reference_opens: number;
  }>('SELECT * FROM booking_keys WHERE booking_id = ?', bookingId);
  if (!keys) throw new AppError('not-found', 'That booking does not exist.');
  // A key rides in the fragment, which browsers send to no server, log or referrer.
  return {
    accessCode: keys.access_code,
    clientLink: `${siteUrl}/client-portal#?ref=${keys.client_token}`,
    shareLink: `${siteUrl}/client-gallery#?ref=${keys.share_token}`,
    referenceOpens: keys.reference_opens === 1,
  };
}

/** A key as people type or paste it: in any case, with spaces or dashes, or as the whole link. */
export function cleanKey(typed: string): string {
  const key = /[?&]ref=([^&#]*)/.exec(typed)?.[1] ?? typed;
  return key
    .normalize('NFKC')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toUpperCase();
}

/**
 * Finds the booking that a key opens. Only a reference is short enough to guess, so only a
 * reference is ever held back: links and access codes work however many wrong guesses were made.
 */
export function admit(
  context: Context,
  { code, email }: { code: string; email?: string | undefined },
  visitor: string,
): Admission {
  const key = cleanKey(code);
  if (!key) throw new AppError('invalid', 'Enter your access code.', 'code');

  const isSlowed = isSpent(context, GUESSES_PER_VISITOR, visitor);
  const admission =
    key.length === REFERENCE_LENGTH
      ? !isSlowed && byReference(context, key, email)
      : byLongKey(context, key);
  if (admission) return admission;

  if (isSlowed) throw new AppError('too-many', 'Too many attempts. Try again in a few minutes.');
  spend(context, GUESSES_PER_VISITOR, visitor);
  spend(context, GUESSES_IN_ALL);
  throw new AppError('wrong-key', 'Invalid access code. Double-check and try again.', 'code');
}

function byReference(context: Context, reference: string, email?: string): Admission | undefined {
  const needsEmail = isSpent(context, GUESSES_IN_ALL);
  if (needsEmail && !email) {
    throw new AppError('email-required', 'Please add the email address you booked with.', 'email');
  }
  return context.db.get(
    `SELECT id AS bookingId, 'viewer' AS level FROM bookings JOIN booking_keys ON booking_id = id
     WHERE reference = @reference AND reference_opens AND (@email IS NULL OR email = @email)`,
    { reference, email: needsEmail ? email : null },
  );
}

function byLongKey({ db }: Context, key: string): Admission | undefined {
  return db.get(
    `SELECT booking_id AS bookingId, iif(client_token = @key, 'client', 'viewer') AS level
     FROM booking_keys WHERE client_token = @key OR share_token = @key OR access_code = @key`,
    { key },
  );
}
