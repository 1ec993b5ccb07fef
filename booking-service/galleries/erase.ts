import type { Context } from '../platform/context.ts';
import { cancelJob } from '../platform/jobs.ts';
import { endLoans } from './consent.ts';

/** Forgets a client's notes and picks, closes her gallery, and takes her out of the portfolio. */
export function eraseGallery(context: Context, bookingId: string): void {
  context.db.transaction(() => {
    endLoans(context, bookingId);
    cancelJob(context, 'warn-gallery-closing', bookingId);
    for (const table of ['photo_marks', 'download_selections', 'galleries']) {
      context.db.run(`DELETE FROM ${table} WHERE booking_id = ?`, bookingId);
    }
  });
}
