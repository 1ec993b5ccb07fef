import type { Photo } from '../../shared/photo.ts';
import { requireBooking } from '../bookings/booking.ts';
import type { Context } from '../platform/context.ts';
import { mailUnreadable } from './letters.ts';

interface File {
  key: string;
  photo: Photo;
}

export function wasUnreadable({ db }: Context, { key }: File): boolean {
  return db.value('SELECT 1 FROM unreadable_files WHERE key = ?', key) !== undefined;
}

export function forgetUnreadable({ db }: Context, { key }: File): void {
  db.run('DELETE FROM unreadable_files WHERE key = ?', key);
}

/** Passes over a photo that the owner removed or replaced while it was being read. */
export function reportUnreadable(context: Context, files: File[]): void {
  const fresh = files.filter((file) => !wasUnreadable(context, file));
  const bookingId = fresh[0]?.photo.bookingId;
  if (!bookingId) return;

  context.db.transaction(() => {
    let added = 0;
    for (const { key, photo } of fresh) {
      added += context.db.run(
        'INSERT INTO unreadable_files SELECT ?, id, version FROM photos WHERE id = ? AND version = ?',
        key,
        photo.id,
        photo.version,
      ).changes;
    }
    if (added === 0) return;
    mailUnreadable(
      context,
      requireBooking(context, bookingId),
      unreadableNames(context, bookingId),
    );
  });
}

export function unreadableNames({ db }: Context, bookingId: string): string[] {
  return db
    .all<{ name: string }>(
      `SELECT name FROM photos WHERE booking_id = ?
         AND (id, version) IN (SELECT photo_id, version FROM unreadable_files) ORDER BY sort_name`,
      bookingId,
    )
    .map(({ name }) => name);
}
