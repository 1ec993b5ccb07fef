import { MIN_PASSWORD_LENGTH } from '../../shared/api/access.ts';
import { AppError } from '../../shared/errors.ts';
import { HOUR, MINUTE } from '../../shared/time.ts';
import { perContext, type Context } from '../platform/context.ts';
import { randomToken } from '../platform/random.ts';
import { forgive, pseudonym, spend, type Limit } from '../platform/throttle.ts';
import { hashPassword, matchesHash, sameSecret } from './passwords.ts';
import { endOwnerSessions } from './sessions.ts';

const TRIES_PER_VISITOR: Limit = { name: 'sign-in', max: 10, window: 15 * MINUTE };
const TRIES_IN_ALL: Limit = { name: 'sign-in-all', max: 100, window: HOUR };

interface Owner {
  email: string;
  password_hash: string;
  settings_hash: string | null;
}

export interface Credentials {
  email: string;
  password: string;
}

/** Held in memory alone, so each start prints a new link and the old one dies. */
const setupToken = perContext(randomToken);

function getOwner({ db }: Context): Owner | undefined {
  return db.get('SELECT * FROM owner');
}

/** Null until she has set up her sign-in. */
export function ownerEmail(context: Context): string | null {
  return getOwner(context)?.email ?? null;
}

export function createSetupLink(context: Context): string | null {
  return getOwner(context) ? null : `${context.siteUrl}/admin/setup#${setupToken(context)}`;
}

export async function setUpOwner(
  context: Context,
  { token, email, password }: Credentials & { token: string },
): Promise<void> {
  const spent = new AppError(
    'forbidden',
    'This setup link no longer works. Sign in, or use the link printed at the latest start.',
  );
  if (getOwner(context) || !sameSecret(token, setupToken(context))) throw spent;
  const hash = await hashPassword(password);
  const saved = context.db.run('INSERT OR IGNORE INTO owner VALUES (1, ?, ?, NULL)', email, hash);
  if (saved.changes === 0) throw spent;
}

/** Replaces her sign-in, and signs her out everywhere. */
export async function setCredentials(
  context: Context,
  { email, password }: Credentials,
): Promise<void> {
  const hash = await hashPassword(password);
  context.db.transaction(() => {
    context.db.run(
      `INSERT INTO owner (id, email, password_hash) VALUES (1, @email, @hash)
       ON CONFLICT DO UPDATE SET email = @email, password_hash = @hash`,
      { email, hash },
    );
    endOwnerSessions(context);
    forgive(context, TRIES_IN_ALL);
  });
}

/** The settings apply when they change, so a restart never undoes a password chosen in /admin. */
export async function applyOwnerSettings(context: Context): Promise<void> {
  const { ADMIN_EMAIL: email, ADMIN_PASSWORD: password } = context.config;
  if (!email || !password) return;
  const pair = `${email} ${password}`;
  const applied = getOwner(context)?.settings_hash;
  if (applied && (await matchesHash(pair, applied))) return;
  await setCredentials(context, { email, password });
  context.db.run('UPDATE owner SET settings_hash = ?', await hashPassword(pair));
}

/** What a browser keeps to show that she has signed in on it. A new password makes it worthless. */
export function browserMark(context: Context): string {
  return pseudonym(context, `browser ${getOwner(context)?.password_hash}`);
}

/**
 * A try is counted before it is checked, or many sent at once would all get through. Her own
 * browsers are counted apart, so that strangers' guesses cannot lock her out.
 */
export async function areOwnersCredentials(
  context: Context,
  { email, password }: Credentials,
  { visitor, mark }: { visitor: string; mark: string },
): Promise<boolean> {
  const isHers = sameSecret(mark, browserMark(context));
  const asker = isHers ? mark : visitor;
  if (!spend(context, TRIES_PER_VISITOR, asker) || !(isHers || spend(context, TRIES_IN_ALL))) {
    throw new AppError('too-many', 'Too many attempts. Try again in a few minutes.');
  }
  const owner = getOwner(context);
  if (!(await matchesHash(password, owner?.password_hash)) || owner?.email !== email) return false;
  forgive(context, TRIES_PER_VISITOR, asker);
  if (!isHers) forgive(context, TRIES_IN_ALL);
  return true;
}

/** ADMIN_PASSWORD may be shorter than a password chosen in the browser. */
export async function hasShortPassword(context: Context): Promise<boolean> {
  const password = context.config.ADMIN_PASSWORD;
  if (!password || password.length >= MIN_PASSWORD_LENGTH) return false;
  return matchesHash(password, getOwner(context)?.password_hash);
}
