import pLimit, { type LimitFunction } from 'p-limit';
import { AppError } from '../../shared/errors.ts';
import { formatMoney } from '../../shared/money.ts';
import { MIN_CARD_CENTS, type Due } from '../../shared/payments.ts';
import { formatDate, HOUR, MINUTE, SECOND } from '../../shared/time.ts';
import { requireBooking, type Booking } from '../bookings/booking.ts';
import { perContext, type Context } from '../platform/context.ts';
import { accountOf, paidOn } from './account.ts';
import { getAgreement } from './agreement.ts';
import { addCheckout, closeCheckout, isProcessing, payableCheckouts } from './checkouts.ts';
import { paymentsAddress } from './notices.ts';
import { askStripe } from './stripe.ts';

const LIFETIME = HOUR;
/** Long enough to find a card and type it in. */
const LEAST_TIME_LEFT = 10 * MINUTE;

interface Bill extends Due {
  booking: Booking;
  quoteTotal: number;
}

const queues = perContext(() => new Map<string, LimitFunction>());

/**
 * The address at which to pay what is due. A booking has one payable checkout at a time: its
 * requests take turns, so two tabs are sent to the same one, which Stripe lets be paid once.
 */
export async function startCheckout(
  context: Context,
  bookingId: string,
  shownCents: number,
): Promise<string> {
  const queue = queues(context).get(bookingId) ?? pLimit(1);
  queues(context).set(bookingId, queue);

  return queue(async () => {
    const { cents, quoteTotal } = requireBill(context, bookingId, shownCents);
    for (const checkout of payableCheckouts(context, bookingId)) {
      const isCurrent =
        checkout.state === 'open' && checkout.cents === cents && checkout.quoteTotal === quoteTotal;
      if (isCurrent && checkout.expiresAt > context.now() + LEAST_TIME_LEFT) return checkout.url;
      await closeCheckout(context, checkout.sessionId);
    }
    return openCheckout(context, requireBill(context, bookingId, shownCents));
  });
}

function requireBill(context: Context, bookingId: string, shownCents: number): Bill {
  const booking = requireBooking(context, bookingId);
  const { due, quote } = accountOf(context, booking);
  if (!due || !quote.sums) throw new AppError('conflict', 'There is nothing to pay just now.');
  if (!getAgreement(context, bookingId)) {
    throw new AppError('conflict', 'Please accept the terms before paying.');
  }
  if (isProcessing(context, bookingId)) {
    throw new AppError(
      'conflict',
      'Your last payment is still on its way. There is no need to pay again.',
    );
  }
  if (due.cents !== shownCents) {
    throw new AppError('conflict', `The amount due has changed to ${formatMoney(due.cents)}.`);
  }
  if (due.cents < MIN_CARD_CENTS) {
    throw new AppError(
      'conflict',
      `A card cannot be charged less than ${formatMoney(MIN_CARD_CENTS)}.`,
    );
  }
  return { ...due, booking, quoteTotal: quote.sums.total };
}

async function openCheckout(context: Context, { booking, purpose, cents }: Bill): Promise<string> {
  const name = `${booking.serviceName}, ${formatDate(booking.date, { dateStyle: 'medium' })}: ${purpose}`;
  const expiresAt = context.now() + LIFETIME;
  // No key goes to Stripe, not even the reference, which opens the photos.
  const portal = paymentsAddress(context, booking.id);

  const { id: sessionId, url } = await askStripe(context, (stripe) =>
    stripe.checkout.sessions.create({
      mode: 'payment',
      line_items: [
        {
          quantity: 1,
          price_data: { currency: 'usd', unit_amount: cents, product_data: { name } },
        },
      ],
      client_reference_id: booking.id,
      customer_email: booking.email || undefined,
      metadata: { longleaf_booking: booking.id },
      payment_intent_data: { description: name },
      expires_at: Math.floor(expiresAt / SECOND),
      success_url: `${portal}&paid-before=${paidOn(context, booking.id)}`,
      cancel_url: portal,
    }),
  );
  if (!url) throw new AppError('unavailable', 'Stripe gave no page to pay on. Please try again.');

  return context.db.transaction(() => {
    // The booking may have changed while Stripe answered. Then nobody learns this address.
    const { quoteTotal } = requireBill(context, booking.id, cents);
    addCheckout(context, {
      sessionId,
      bookingId: booking.id,
      purpose,
      cents,
      quoteTotal,
      url,
      expiresAt,
    });
    return url;
  });
}
