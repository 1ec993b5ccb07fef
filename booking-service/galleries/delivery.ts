import { AppError } from '../../shared/errors.ts';
import { countOf } from '../../shared/amounts.ts';
import { LONG_DATE, type Stage } from '../../shared/gallery.ts';
import { DAY, formatDate } from '../../shared/time.ts';
import { getBooking, type Booking } from '../bookings/booking.ts';
import { recordHistory } from '../bookings/history.ts';
import { spanOf, today } from '../calendar/clock.ts';
import { withdrawMail } from '../mail/outbox.ts';
import type { Context } from '../platform/context.ts';
import { cancelJob, enqueue } from '../platform/jobs.ts';
import { galleryOf, isOpen, updateGallery } from './gallery.ts';
import { closingKey, deliveryKey, mailClosing, mailDelivery } from './letters.ts';

declare module '../platform/jobs.ts' {
  interface JobPayloads {
    'warn-gallery-closing': { bookingId: string };
  }
}

const WARNING = 7 * DAY;
const LONGEST_STAY = 20 * 366 * DAY;

export interface PhotoCounts {
  ready: number;
  processing: number;
  failed: number;
  /** How many of the ready and processing ones are proofs that the client did not pick. */
  passedOver: number;
}

export function countPhotos({ db }: Context, bookingId: string): PhotoCounts {
  return db.get(
    `SELECT total(state = 'ready') AS ready, total(state = 'processing') AS processing,
       total(state = 'failed') AS failed, total(is_passed_over AND state != 'failed') AS passedOver
     FROM photos WHERE booking_id = ?`,
    bookingId,
  ) as PhotoCounts;
}

/** Opens the gallery and tells the client. Delivering the same stage twice tells her once. */
export function deliverGallery(
  context: Context,
  booking: Booking,
  { stage, message, again }: { stage: Stage; message?: string | undefined; again?: boolean },
): void {
  const { db, now } = context;
  db.transaction(() => {
    const before = galleryOf(context, booking.id);
    const { ready, processing, passedOver } = countPhotos(context, booking.id);
    const count = ready + processing - (stage === 'final' ? passedOver : 0);
    if (count === 0) throw new AppError('conflict', 'Add some photos before delivering.');
    if (before.closesAt !== null && before.closesAt <= now()) {
      throw new AppError('conflict', 'The gallery’s last day has passed. Move or clear it first.');
    }
    const isNew = before.stage !== stage;
    if (!isNew && !again) return;

    updateGallery(context, booking.id, {
      stage,
      deliveredAt: now(),
      ...(isNew && { openedAt: null }),
    });
    mailDelivery(context, booking, galleryOf(context, booking.id), { stage, count, message });
    const what = countOf(count, stage === 'final' ? 'photo' : 'proof');
    recordHistory(
      context,
      booking.id,
      'owner',
      isNew ? `Delivered ${what}` : 'Sent the gallery again',
    );
    // The mail above has named the last day, so a second one can wait.
    scheduleWarning(context, booking.id, now() + DAY);
  });
}

/** Lets the proofs that the client did not pick into the finished gallery. */
export function includeUnpicked(context: Context, bookingId: string): void {
  context.db.transaction(() => {
    const { changes } = context.db.run(
      'UPDATE photos SET is_passed_over = 0 WHERE booking_id = ? AND is_passed_over',
      bookingId,
    );
    if (changes === 0) return;
    recordHistory(context, bookingId, 'owner', `Included ${countOf(changes, 'unpicked proof')}`);
  });
}

export function takeBackGallery(context: Context, bookingId: string): void {
  context.db.transaction(() => {
    const gallery = galleryOf(context, bookingId);
    if (!gallery.stage) return;
    withdrawMail(context, deliveryKey(gallery, gallery.stage));
    updateGallery(context, bookingId, { stage: null });
    recordHistory(context, bookingId, 'owner', 'Hid the gallery');
  });
}

/** The gallery closes as that day ends on the studio's clock. Nothing is deleted. */
export function setLastDay(context: Context, bookingId: string, lastDay: string | null): void {
  const { db, now } = context;
  const before = galleryOf(context, bookingId);
  if (before.lastDay === lastDay) return;
  if (lastDay && Date.parse(lastDay) > now() + LONGEST_STAY) {
    throw new AppError('invalid', 'Choose a day within 20 years, or leave it empty.', 'lastDay');
  }
  if (lastDay && lastDay < today(context)) {
    throw new AppError('invalid', 'Choose today or a later day.', 'lastDay');
  }
  const closesAt = lastDay ? spanOf(context, lastDay).end : null;

  db.transaction(() => {
    withdrawMail(context, closingKey(before));
    updateGallery(context, bookingId, { lastDay, closesAt });
    const until = lastDay ? `until ${formatDate(lastDay, LONG_DATE)}` : 'with no last day';
    recordHistory(context, bookingId, 'owner', `Set the gallery to stay open ${until}`);
    scheduleWarning(context, bookingId, now());
  });
}

function scheduleWarning(context: Context, bookingId: string, notBefore: number): void {
  const { closesAt } = galleryOf(context, bookingId);
  if (closesAt === null) return cancelJob(context, 'warn-gallery-closing', bookingId);
  const runAt = Math.max(closesAt - WARNING, notBefore);
  enqueue(context, 'warn-gallery-closing', { bookingId }, { key: bookingId, runAt });
}

export function warnOfClosing(context: Context, { bookingId }: { bookingId: string }): void {
  const booking = getBooking(context, bookingId);
  const gallery = galleryOf(context, bookingId);
  if (booking && isOpen(gallery)) mailClosing(context, booking, gallery);
}
