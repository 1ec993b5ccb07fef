import { getBooking } from '../bookings/booking.ts';
import type { Context } from '../platform/context.ts';
import { originalKey, ORIGINALS, previewFolder, PREVIEWS, type StoredPhoto } from './keys.ts';

declare module '../platform/jobs.ts' {
  interface JobPayloads {
    'free-photo-files': StoredPhoto;
  }
}

/** Removes the files of one version, unless a photo has them. So it is always safe to queue. */
export async function freeFiles(context: Context, photo: StoredPhoto): Promise<void> {
  const { db, store } = context;
  if (db.get('SELECT 1 FROM photos WHERE version = ?', photo.version)) return;

  const keys = getBooking(context, photo.bookingId)
    ? [originalKey(photo), previewFolder(photo)]
    : [`${ORIGINALS}/${photo.bookingId}`, `${PREVIEWS}/${photo.bookingId}`];
  for (const key of keys) await store.remove(key);
}
