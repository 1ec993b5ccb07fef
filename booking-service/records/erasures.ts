// What was erased is noted in the store too, which an older copy of the database does not turn back.
// A note holds only a random id, so it says nothing of her.
import path from 'node:path';
import type { Context } from '../platform/context.ts';
import { enqueue } from '../platform/jobs.ts';
import type { Store } from '../platform/store.ts';

declare module '../platform/jobs.ts' {
  interface JobPayloads {
    'note-erasure': { id: string };
  }
}

export const ERASED_FOLDER = 'erased';

/** `id` is a booking's or an inquiry's. Call it in the transaction that erases it. */
export function recordErasure(context: Context, id: string): void {
  context.db.run('INSERT OR REPLACE INTO erasures VALUES (?, ?)', id, context.now());
  enqueue(context, 'note-erasure', { id });
}

export function noteErasure(store: Store, id: string): Promise<void> {
  return store.write(`${ERASED_FOLDER}/${id}`, Buffer.from(id));
}

export function lastErasureAt({ db }: Context): number {
  return db.value<number | null>('SELECT max(at) FROM erasures') ?? 0;
}

/** The ids that the store has noted, but that this database has not erased. */
export async function forgottenErasures({ db, store }: Context): Promise<string[]> {
  const noted = await Array.fromAsync(store.list(ERASED_FOLDER), (key) => path.posix.basename(key));
  return noted.filter((id) => !db.value('SELECT 1 FROM erasures WHERE id = ?', id));
}
