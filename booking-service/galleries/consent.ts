import { AppError } from '../../shared/errors.ts';
import type { Booking } from '../bookings/booking.ts';
import { recordHistory } from '../bookings/history.ts';
import {
  addToPortfolio,
  isInPortfolio,
  removeFromPortfolio,
  replaceInPortfolio,
} from '../content/portfolio.ts';
import { getPhoto } from '../photos/photos.ts';
import type { Context } from '../platform/context.ts';
import { enqueue, jobEvents, type JobPayloads } from '../platform/jobs.ts';
import { recordRevocation } from '../platform/revocations.ts';
import { readPreview } from './previews.ts';

declare module '../platform/jobs.ts' {
  interface JobPayloads {
    /** Queued by a trigger, whenever a loan's row is deleted. */
    'end-portfolio-loan': { photoId: string };
    /** Queued by a trigger, when a re-edit replaces a photo that is on loan. */
    'renew-portfolio-loan': { bookingId: string; photoId: string };
  }
}

function portfolioId(photoId: string): string {
  return `client-${photoId}`;
}

export function hasConsent({ db }: Context, bookingId: string): boolean {
  return Boolean(
    db.value(
      `SELECT 1 FROM photo_marks WHERE booking_id = @bookingId AND consent
       UNION SELECT 1 FROM portfolio_loans WHERE booking_id = @bookingId`,
      { bookingId },
    ),
  );
}

function isOnLoan({ db }: Context, photoId: string): boolean {
  return db.value('SELECT 1 FROM portfolio_loans WHERE photo_id = ?', photoId) !== undefined;
}

export function isOnShow(context: Context, photoId: string): boolean {
  return isOnLoan(context, photoId) && isInPortfolio(context, portfolioId(photoId));
}

/** Puts a photo in the portfolio, if the client has said that it may be there. */
export async function lendToPortfolio(
  context: Context,
  booking: Booking,
  photoId: string,
): Promise<void> {
  const { db } = context;
  const photo = getPhoto(context, booking.id, photoId);
  const web = photo?.previews.at(-1);
  if (!photo || !web || !db.value('SELECT consent FROM photo_marks WHERE photo_id = ?', photoId)) {
    throw new AppError('forbidden', 'The client has not agreed to this photo being shown.');
  }

  // The loan is written first, so that no picture is ever up without a way to take it down.
  db.run('INSERT OR IGNORE INTO portfolio_loans VALUES (?, ?)', photoId, booking.id);
  try {
    await addToPortfolio(context, {
      id: portfolioId(photoId),
      jpeg: await readPreview(context, photo, web),
      alt: `A photograph from a ${booking.serviceName.toLowerCase()} session`,
      category: booking.serviceId,
    });
  } catch (error) {
    endLoans(context, booking.id, photoId);
    throw error;
  } finally {
    recheckLoan(context, photoId);
  }
  recordHistory(context, booking.id, 'owner', `Added ${photo.name} to the portfolio`);
}

export async function renewLoan(
  context: Context,
  { bookingId, photoId }: JobPayloads['renew-portfolio-loan'],
): Promise<void> {
  const photo = getPhoto(context, bookingId, photoId);
  const web = photo?.previews.at(-1);
  if (!photo || !web || !isOnLoan(context, photoId)) return;
  try {
    const jpeg = await readPreview(context, photo, web);
    await replaceInPortfolio(context, { id: portfolioId(photoId), jpeg });
  } finally {
    recheckLoan(context, photoId);
  }
}

/** Consent may have been withdrawn while the picture was on its way. */
function recheckLoan(context: Context, photoId: string): void {
  if (!isOnLoan(context, photoId)) enqueue(context, 'end-portfolio-loan', { photoId });
}

/** Takes one photo out of the portfolio, or else all of the booking's. */
export function endLoans(context: Context, bookingId: string, photoId: string | null = null): void {
  context.db.run(
    'DELETE FROM portfolio_loans WHERE booking_id = ? AND photo_id = coalesce(?, photo_id)',
    bookingId,
    photoId,
  );
  jobEvents(context).emit('queued');
}

/** `id` is a booking's or a photo's. What was in the portfolio comes down. */
export function endConsent(context: Context, id: string): void {
  const hers = 'WHERE booking_id = @id OR photo_id = @id';
  context.db.run(`UPDATE photo_marks SET consent = 0 ${hers}`, { id });
  context.db.run(`DELETE FROM portfolio_loans ${hers}`, { id });
  jobEvents(context).emit('queued');
}

/** Works even after the gallery has closed or its photos have been deleted. */
export function withdrawConsent(context: Context, bookingId: string): void {
  context.db.transaction(() => {
    if (!hasConsent(context, bookingId)) return;
    endConsent(context, bookingId);
    recordHistory(context, bookingId, 'client', 'Withdrew consent for all photos');
    recordRevocation(context, 'consent', bookingId);
  });
}

export async function takeDown(context: Context, { photoId }: { photoId: string }): Promise<void> {
  if (!isOnLoan(context, photoId)) await removeFromPortfolio(context, portfolioId(photoId));
}
