import { argon2, hash, randomBytes, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';

/** OWASP's figures for Argon2id: 46 MiB, one pass. */
const COST = { memory: 47104, passes: 1, parallelism: 1, tagLength: 32 };

export async function hashPassword(
  password: string,
  salt: string = randomBytes(16).toString('hex'),
): Promise<string> {
  const message = password.normalize('NFKC');
  const tag = await promisify(argon2)('argon2id', { ...COST, message, nonce: salt });
  return `argon2id$${salt}$${tag.toString('hex')}`;
}

/** Takes as long with no stored hash as with one. */
export async function matchesHash(password: string, stored?: string | null): Promise<boolean> {
  return sameSecret(await hashPassword(password, stored?.split('$')[1]), stored ?? '');
}

export function sameSecret(given: string, known: string): boolean {
  return timingSafeEqual(hash('sha256', given, 'buffer'), hash('sha256', known, 'buffer'));
}
