import { createHmac } from 'node:crypto';
import ipaddr from 'ipaddr.js';
import type { Context } from './context.ts';

/** At most `max` hits in any `window` milliseconds. Hits are stored, so a restart forgives none. */
export interface Limit {
  name: string;
  max: number;
  window: number;
}

/** Keyed, so that neither a network address nor an e-mail address is stored as it is. */
export function pseudonym({ secret }: Context, subject: string): string {
  return createHmac('sha256', secret).update(subject).digest('base64url').slice(0, 22);
}

/** One household has one IPv4 address, but a whole /64 of IPv6 addresses. */
export function visitorAt(context: Context, ip = ''): string {
  if (!ipaddr.isValid(ip)) return pseudonym(context, ip);
  const bytes = ipaddr.process(ip).toByteArray();
  return pseudonym(context, bytes.slice(0, 8).join('.'));
}

function bucketOf(context: Context, limit: Limit, subject: string): string {
  return `${limit.name}:${pseudonym(context, subject)}`;
}

export function isSpent(context: Context, limit: Limit, subject = ''): boolean {
  const hits = context.db.value<number>(
    'SELECT count(*) FROM throttle_hits WHERE bucket = ? AND expires_at > ?',
    bucketOf(context, limit, subject),
    context.now(),
  );
  return (hits ?? 0) >= limit.max;
}

/** Counts a hit and answers true, or answers false when the limit is already spent. */
export function spend(context: Context, limit: Limit, subject = ''): boolean {
  const { db, now } = context;
  if (isSpent(context, limit, subject)) return false;
  db.transaction(() => {
    db.run('DELETE FROM throttle_hits WHERE expires_at <= ?', now());
    const bucket = bucketOf(context, limit, subject);
    db.run('INSERT INTO throttle_hits VALUES (?, ?)', bucket, now() + limit.window);
  });
  return true;
}

export function forgive(context: Context, limit: Limit, subject = ''): void {
  context.db.run('DELETE FROM throttle_hits WHERE bucket = ?', bucketOf(context, limit, subject));
}
