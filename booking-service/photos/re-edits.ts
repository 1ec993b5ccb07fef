import { AppError } from '../../shared/errors.ts';
import { recordHistory } from '../bookings/history.ts';
import type { Context } from '../platform/context.ts';
import { enqueue } from '../platform/jobs.ts';
import { getPhoto, selectPhotos } from './photos.ts';

/**
 * Gives the earlier photo the re-edit's file. It keeps its id, and so its picks, notes and place.
 * The re-edit must be ready, so that a damaged file can never take the place of a good one.
 */
function replaceNamesake(context: Context, bookingId: string, id: string): void {
  const { db } = context;
  const edit = getPhoto(context, bookingId, id);
  const earlier = edit?.namesakeId && getPhoto(context, bookingId, edit.namesakeId);
  if (!edit || !earlier) return;
  if (edit.state !== 'ready') {
    throw new AppError('conflict', `${edit.name} is not ready, so it cannot replace a photo.`);
  }

  const row = db.get('DELETE FROM photos WHERE id = ? RETURNING *', id);
  db.run(
    `UPDATE photos SET version = @version, state = @state, error = @error, format = @format,
       width = @width, height = @height, bytes = @bytes, crc32 = @crc32, sha256 = @sha256,
       stamp = @stamp, thumbhash = @thumbhash, previews = @previews, taken_at = coalesce(taken_at, @taken_at),
       is_cover = max(is_cover, @is_cover), is_passed_over = @is_passed_over
     WHERE id = @namesake_id`,
    row,
  );
  enqueue(context, 'free-photo-files', {
    bookingId,
    version: earlier.version,
    format: earlier.format,
  });
}

/** Settles photos that came under the name of an earlier one. Until then both are kept. */
export function settleReEdits(
  context: Context,
  bookingId: string,
  ids: string[],
  choice: 'replace' | 'keep-both',
): void {
  const { db } = context;
  db.transaction(() => {
    // Oldest first, so that of several re-edits of one photo the latest stays.
    const edits = selectPhotos(
      context,
      `WHERE booking_id = ? AND namesake_id IS NOT NULL
       AND id IN (SELECT value FROM json_each(?)) ORDER BY rowid`,
      bookingId,
      JSON.stringify(ids),
    );
    for (const { id } of edits) {
      if (choice === 'replace') replaceNamesake(context, bookingId, id);
      else db.run('UPDATE photos SET namesake_id = NULL WHERE id = ?', id);
    }
    if (choice === 'replace' && edits.length > 0) {
      const count =
        edits.length === 1
          ? 'a photo with its re-edit'
          : `${edits.length} photos with their re-edits`;
      recordHistory(context, bookingId, 'owner', `Replaced ${count}`);
    }
  });
}
