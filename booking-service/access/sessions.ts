import { createSecretKey } from 'node:crypto';
import { parseCookie } from 'cookie';
import type { CookieOptions, Request, Response } from 'express';
import jwt from 'jsonwebtoken';
import type { Level } from '../../shared/api/entry.ts';
import { AppError } from '../../shared/errors.ts';
import { DAY } from '../../shared/time.ts';
import { perContext, type Context } from '../platform/context.ts';
import { randomToken } from '../platform/random.ts';

const LIFETIME = 30 * DAY;
/** The longest that browsers keep a cookie. */
const MARK_LIFETIME = 400 * DAY;
const MARK_COOKIE = 'browser';

/** Verifying with a KeyObject is much quicker than with bytes, and every picture is verified. */
const signingKey = perContext(({ secret }) => createSecretKey(secret));

interface Session {
  id: string;
  level: Level;
}

/**
 * A session is the owner's (no booking) or a visit to one booking. Each visit has a cookie of its
 * own, sent only to that booking's addresses, so two galleries can be open side by side. Each level
 * has its own too, so a client who types her reference keeps the rights that her link gave her.
 */
function cookieName(level: Level, bookingId: string | null): string {
  return bookingId ? `${level}_${bookingId}` : level;
}

/** The highest first. */
const VISIT_LEVELS = ['client', 'viewer'] as const;

function cookieOptions({ siteUrl }: Context, bookingId: string | null): CookieOptions {
  const path = bookingId ? `/api/visits/${bookingId}` : '/api';
  return { path, httpOnly: true, sameSite: 'lax', secure: siteUrl.startsWith('https:') };
}

function getSession(
  context: Context,
  request: Request,
  level: Level,
  bookingId: string | null,
): Session | undefined {
  const token = parseCookie(request.headers.cookie ?? '')[cookieName(level, bookingId)];
  if (!token) return undefined;
  let id: unknown;
  try {
    id = jwt.verify(token, signingKey(context), { algorithms: ['HS256'] }).sub;
  } catch {
    return undefined;
  }
  return context.db.get(
    'SELECT id, level FROM sessions WHERE id = ? AND booking_id IS ? AND expires_at > ?',
    id,
    bookingId,
    context.now(),
  );
}

export function startSession(
  context: Context,
  response: Response,
  level: Level,
  bookingId: string | null = null,
): void {
  const { db, now } = context;
  const id = randomToken();
  db.transaction(() => {
    db.run('DELETE FROM sessions WHERE booking_id IS ? AND expires_at <= ?', bookingId, now());
    db.run('INSERT INTO sessions VALUES (?, ?, ?, ?)', id, level, bookingId, now() + LIFETIME);
  });
  const token = jwt.sign({ sub: id }, signingKey(context), { noTimestamp: true });
  response.cookie(cookieName(level, bookingId), token, {
    ...cookieOptions(context, bookingId),
    maxAge: LIFETIME,
  });
}

export function endSession(
  context: Context,
  request: Request,
  response: Response,
  bookingId: string | null = null,
): void {
  for (const level of bookingId ? VISIT_LEVELS : (['owner'] as const)) {
    const session = getSession(context, request, level, bookingId);
    if (session) context.db.run('DELETE FROM sessions WHERE id = ?', session.id);
    response.clearCookie(cookieName(level, bookingId), cookieOptions(context, bookingId));
  }
}

/** The mark opens nothing, and outlasts the sign-in. */
export function markBrowser(context: Context, response: Response, mark: string): void {
  response.cookie(MARK_COOKIE, mark, { ...cookieOptions(context, null), maxAge: MARK_LIFETIME });
}

export function markOn(request: Request): string {
  return parseCookie(request.headers.cookie ?? '')[MARK_COOKIE] ?? '';
}

export function endOwnerSessions({ db }: Context): void {
  db.run('DELETE FROM sessions WHERE booking_id IS NULL');
}

export function endVisits({ db }: Context, bookingId: string): void {
  db.run('DELETE FROM sessions WHERE booking_id = ?', bookingId);
}

export function isOwner(context: Context, request: Request): boolean {
  return getSession(context, request, 'owner', null) !== undefined;
}

/** The highest level at which the caller has opened this booking with one of its keys. */
export function visitLevel(
  context: Context,
  request: Request,
  bookingId: string,
): Level | undefined {
  return VISIT_LEVELS.find(
    (level) => getSession(context, request, level, bookingId)?.level === level,
  );
}

/** The guard on every entry of the contract that names a level. */
export function requireLevel(context: Context, request: Request, needed: Level): Level {
  if (isOwner(context, request)) return 'owner';
  if (needed === 'owner') throw new AppError('signed-out', 'Please sign in.');

  const level = visitLevel(context, request, String(request.params.bookingId));
  if (!level)
    throw new AppError('signed-out', 'This visit has ended. Open your link or code again.');
  if (needed === 'client' && level !== 'client') {
    throw new AppError('forbidden', 'Please use the private link in your email for this.');
  }
  return level;
}
