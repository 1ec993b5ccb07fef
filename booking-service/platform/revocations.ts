// What was taken back is noted in the store too, which an older copy of the database does not turn
// back. A note is named by its kind and by random ids, so it says nothing of anyone.
import path from 'node:path';
import type { Context } from './context.ts';
import { enqueue } from './jobs.ts';
import { randomId } from './random.ts';
import type { Store } from './store.ts';

declare module './jobs.ts' {
  interface JobPayloads {
    'note-revocation': { name: string };
  }
}

export const REVOKED_FOLDER = 'revoked';

/** The erasure of a booking or an inquiry, a booking's keys, or consent for a booking or a photo. */
export type RevocationKind = 'erasure' | 'access' | 'consent';

export interface Revocation {
  name: string;
  kind: RevocationKind;
  id: string;
}

export function markApplied({ db, now }: Context, name: string): void {
  db.run('INSERT INTO revocations VALUES (?, ?)', name, now());
}

/** Call it in the transaction that takes the thing back. */
export function recordRevocation(context: Context, kind: RevocationKind, id: string): void {
  const name = [kind, id, randomId()].join('-');
  markApplied(context, name);
  enqueue(context, 'note-revocation', { name });
}

export function noteRevocation(store: Store, name: string): Promise<void> {
  return store.write(`${REVOKED_FOLDER}/${name}`, Buffer.from(name));
}

export function lastRevocationAt({ db }: Context): number {
  return db.value<number | null>('SELECT max(at) FROM revocations') ?? 0;
}

/** Those that the store has noted, but that this database has not applied. */
export async function forgottenRevocations({ db, store }: Context): Promise<Revocation[]> {
  const names = await Array.fromAsync(store.list(REVOKED_FOLDER), (key) =>
    path.posix.basename(key),
  );
  return names
    .filter((name) => !db.value('SELECT 1 FROM revocations WHERE name = ?', name))
    .map((name) => {
      const [kind, id] = name.split('-') as [RevocationKind, string];
      return { name, kind, id };
    });
}
