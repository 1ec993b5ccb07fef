import { countOf } from '../../shared/amounts.ts';
import type { Photo } from '../../shared/photo.ts';
import { recordHistory } from '../bookings/history.ts';
import type { Context } from '../platform/context.ts';
import { jobEvents } from '../platform/jobs.ts';

type Flag = 'isCover' | 'isPassedOver';
type Row = Omit<Photo, 'previews' | Flag> & { previews: string } & Record<Flag, number>;

const COLUMNS = `id, booking_id AS bookingId, name, state, error, format, width, height, bytes, crc32,
  version, stamp, thumbhash, previews, taken_at AS takenAt, created_at AS createdAt, is_cover AS isCover, is_passed_over AS isPassedOver,
  namesake_id AS namesakeId`;

/** Her own arrangement, then whatever came after it: by capture time, and failing that by name. */
export const GALLERY_ORDER = 'ORDER BY position NULLS LAST, taken_at NULLS LAST, sort_name, rowid';

export function selectPhotos({ db }: Context, clauses: string, ...params: unknown[]): Photo[] {
  return db.all<Row>(`SELECT ${COLUMNS} FROM photos ${clauses}`, ...params).map((row) => ({
    ...row,
    previews: JSON.parse(row.previews),
    isCover: row.isCover === 1,
    isPassedOver: row.isPassedOver === 1,
  }));
}

/** In every state. */
export function listPhotos(context: Context, bookingId: string): Photo[] {
  return selectPhotos(context, `WHERE booking_id = ? ${GALLERY_ORDER}`, bookingId);
}

/** The only ones that a client may be shown. */
export function readyPhotos(
  context: Context,
  bookingId: string,
  { asProofs = false } = {},
): Photo[] {
  return selectPhotos(
    context,
    `WHERE booking_id = ? AND state = 'ready' AND is_passed_over <= ? ${GALLERY_ORDER}`,
    bookingId,
    Number(asProofs),
  );
}

export function getPhoto(context: Context, bookingId: string, id: string): Photo | undefined {
  return selectPhotos(context, 'WHERE id = ? AND booking_id = ?', id, bookingId)[0];
}

/** The one she chose, or else the first. */
export function coverOf(photos: Photo[]): Photo | undefined {
  return photos.find((photo) => photo.isCover) ?? photos.find((photo) => photo.state === 'ready');
}

export function photosRevision({ db }: Context, bookingId: string): number {
  return db.value('SELECT revision FROM photo_revisions WHERE booking_id = ?', bookingId) ?? 0;
}

/** Answers with how many there were. A trigger queues the removal of their files. */
export function removePhotos(context: Context, bookingId: string, ids: string[]): number {
  return context.db.transaction(() => {
    const { changes } = context.db.run(
      'DELETE FROM photos WHERE booking_id = ? AND id IN (SELECT value FROM json_each(?))',
      bookingId,
      JSON.stringify(ids),
    );
    if (changes > 0) {
      recordHistory(context, bookingId, 'owner', `Removed ${countOf(changes, 'photo')}`);
      jobEvents(context).emit('queued');
    }
    return changes;
  });
}
