import { AppError } from '../../shared/errors.ts';
import type { Context } from '../platform/context.ts';
import { openStore } from '../platform/open-store.ts';
import { copyInto, forEachFile, sha256Of, type OnProgress } from './copy-file.ts';

function recordedMediaStore({ db, config }: Context): string {
  return db.value<string | null>('SELECT media_store FROM upkeep') ?? config.MEDIA_STORE;
}

export function recordMediaStore({ db }: Context, place: string): void {
  db.run('UPDATE upkeep SET media_store = ?', place);
}

/** Starting on a store that lacks the photos would show every gallery broken, and back up nothing. */
export function requireMediaInPlace(context: Context): void {
  const [actual, wanted] = [recordedMediaStore(context), context.config.MEDIA_STORE];
  if (actual !== wanted) {
    throw new AppError(
      'invalid',
      `MEDIA_STORE: is ${wanted}, but the photos are in ${actual}. Run "longleaf move-media", or set it back.`,
    );
  }
  recordMediaStore(context, actual);
}

/**
 * Moves every file from where it is to MEDIA_STORE. Nothing is removed until all of it has been
 * read back and compared, so it is safe to interrupt and run again.
 */
export async function moveMedia(
  context: Context,
  onProgress?: OnProgress,
): Promise<{ from: string; files: number }> {
  const { config, store } = context;
  const from = recordedMediaStore(context);
  if (
    `${from}/`.startsWith(`${config.MEDIA_STORE}/`) ||
    config.MEDIA_STORE.startsWith(`${from}/`)
  ) {
    throw new AppError(
      'invalid',
      `The photos are in ${from}. Set MEDIA_STORE to a place apart from it first.`,
    );
  }
  const source = openStore(from, config);
  const keys = await Array.fromAsync(source.list(''));

  await forEachFile(
    keys,
    async (key) => {
      const isThere =
        (await store.size(key)) !== null &&
        (await sha256Of(store, key)) === (await sha256Of(source, key));
      if (isThere) return;
      const { sha256 } = await copyInto(store, key, await source.stream(key));
      if ((await sha256Of(store, key)) !== sha256) {
        throw new AppError(
          'unavailable',
          `${key} did not arrive whole. Nothing was removed; try again.`,
        );
      }
    },
    onProgress,
  );
  recordMediaStore(context, config.MEDIA_STORE);
  await forEachFile(keys, (key) => source.remove(key));
  return { from, files: keys.length };
}
