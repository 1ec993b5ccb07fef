import fs from 'node:fs/promises';
import path from 'node:path';
import { getBooking } from '../bookings/booking.ts';
import { scratchFolder, withScratchFile } from '../images/scratch.ts';
import type { Context } from '../platform/context.ts';
import { originalKey, ORIGINALS, previewFolder, PREVIEWS, type StoredPhoto } from './keys.ts';

declare module '../platform/jobs.ts' {
  interface JobPayloads {
    'free-photo-files': StoredPhoto;
  }
}

function localCopy(context: Context, { version }: StoredPhoto): string {
  return path.join(scratchFolder(context), version);
}

/** Spares the previews job from fetching an original back. Where links cannot be made, it fetches. */
export async function keepAtHand(
  context: Context,
  photo: StoredPhoto,
  file: string,
): Promise<void> {
  await fs.mkdir(scratchFolder(context), { recursive: true });
  await fs.link(file, localCopy(context, photo)).catch(() => undefined);
}

/** A decoder reads a file in strips, so not even a 200 MB original is ever held whole. */
export function withOriginal<T>(
  context: Context,
  photo: StoredPhoto,
  use: (file: string) => Promise<T>,
): Promise<T> {
  return withScratchFile(context, async (file) => {
    await fs
      .rename(localCopy(context, photo), file)
      .catch(async () => fs.writeFile(file, await context.store.stream(originalKey(photo))));
    return use(file);
  });
}

/** Removes the files of one version, unless a photo has them. So it is always safe to queue. */
export async function freeFiles(context: Context, photo: StoredPhoto): Promise<void> {
  const { db, store } = context;
  if (db.get('SELECT 1 FROM photos WHERE version = ?', photo.version)) return;

  const keys = getBooking(context, photo.bookingId)
    ? [originalKey(photo), previewFolder(photo)]
    : [`${ORIGINALS}/${photo.bookingId}`, `${PREVIEWS}/${photo.bookingId}`];
  await fs.rm(localCopy(context, photo), { force: true });
  for (const key of keys) await store.remove(key);
}
