import { AppError } from '../../shared/errors.ts';
import type { Photo } from '../../shared/photo.ts';
import { moved } from '../../shared/reorder.ts';
import type { Context } from '../platform/context.ts';
import { GALLERY_ORDER, getPhoto } from './photos.ts';

export function requirePhoto(context: Context, bookingId: string, id: string): Photo {
  const photo = getPhoto(context, bookingId, id);
  if (!photo) throw new AppError('not-found', 'That photo is no longer in this gallery.');
  return photo;
}

/** Puts photos, in the order they had, in front of another one, or with null at the end. */
export function movePhotos(
  context: Context,
  bookingId: string,
  ids: string[],
  before: string | null,
): void {
  const { db } = context;
  db.transaction(() => {
    if (before !== null) requirePhoto(context, bookingId, before);
    const rows = db.all<{ id: string }>(
      `SELECT id FROM photos WHERE booking_id = ? ${GALLERY_ORDER}`,
      bookingId,
    );
    db.run(
      `UPDATE photos SET position = place.key FROM json_each(?) AS place
       WHERE photos.id = place.value AND position IS NOT place.key`,
      JSON.stringify(moved(rows, ids, before).map(({ id }) => id)),
    );
  });
}

export function orderByCaptureTime({ db }: Context, bookingId: string): void {
  db.run(
    'UPDATE photos SET position = NULL WHERE booking_id = ? AND position IS NOT NULL',
    bookingId,
  );
}

export function orderByName({ db }: Context, bookingId: string): void {
  db.run(
    `UPDATE photos SET position = ranked.place FROM (
       SELECT id, row_number() OVER (ORDER BY sort_name, rowid) AS place FROM photos WHERE booking_id = ?
     ) AS ranked WHERE photos.id = ranked.id`,
    bookingId,
  );
}

export function isArranged({ db }: Context, bookingId: string): boolean {
  return Boolean(
    db.get('SELECT 1 FROM photos WHERE booking_id = ? AND position IS NOT NULL', bookingId),
  );
}

export function chooseCover(context: Context, bookingId: string, id: string): void {
  const { db } = context;
  db.transaction(() => {
    if (requirePhoto(context, bookingId, id).state !== 'ready') {
      throw new AppError('conflict', 'Only a photo that is ready can be the cover.');
    }
    db.run('UPDATE photos SET is_cover = 0 WHERE booking_id = ? AND is_cover', bookingId);
    db.run('UPDATE photos SET is_cover = 1 WHERE id = ?', id);
  });
}
