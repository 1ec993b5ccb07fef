import { hash } from 'node:crypto';
import type { Agreement } from '../../shared/api/deposits.ts';
import { fillFigures } from '../../shared/content-figures.ts';
import { AppError } from '../../shared/errors.ts';
import type { Booking } from '../bookings/booking.ts';
import { recordHistory } from '../bookings/history.ts';
import { currentContent } from '../content/snapshot.ts';
import type { Context } from '../platform/context.ts';

/** What a client accepts when the owner has written no terms. */
const BARE_TERMS =
  'The deposit is not refundable. It moves with the session if that is rescheduled.';

/** Today's terms at this booking's own deposit rate, with a name for this exact wording. */
export function currentTerms(
  context: Context,
  { depositPercent }: Booking,
): { text: string; version: string } {
  const { policies } = currentContent(context);
  const text = fillFigures(policies.termsAsWritten || BARE_TERMS, { ...policies, depositPercent });
  return { text, version: hash('sha256', text, 'base64url') };
}

export function getAgreement({ db }: Context, bookingId: string): Agreement | undefined {
  return db.get(
    'SELECT name, terms, accepted_at AS acceptedAt FROM agreements WHERE booking_id = ?',
    bookingId,
  );
}

/** The first acceptance stands, whatever becomes of the terms afterwards. */
export function acceptTerms(
  context: Context,
  booking: Booking,
  { name, version }: { name: string; version: string },
): void {
  context.db.transaction(() => {
    if (getAgreement(context, booking.id)) return;
    if (booking.status === 'canceled') throw new AppError('conflict', 'This booking is canceled.');
    const terms = currentTerms(context, booking);
    if (version !== terms.version) {
      throw new AppError('conflict', 'The terms have just changed. Please read them again.');
    }
    const sql = 'INSERT INTO agreements VALUES (?, ?, ?, ?)';
    context.db.run(sql, booking.id, name, terms.text, context.now());
    recordHistory(context, booking.id, 'client', 'Accepted the terms');
  });
}
