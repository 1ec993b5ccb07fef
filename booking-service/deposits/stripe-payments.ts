import { formatMoney } from '../../shared/money.ts';
import { getBooking } from '../bookings/booking.ts';
import { wallTime } from '../calendar/clock.ts';
import type { Context } from '../platform/context.ts';
import { accountOf } from './account.ts';
import { advanceCheckout, getCheckout } from './checkouts.ts';
import { dropDecisions, raiseDecision, type DecisionKind } from './decisions.ts';
import { addEntry, getEntryBySource, getPayer } from './ledger.ts';
import { mailFailedPayment, mailIncome, mailReceipt, noteInHistory } from './notices.ts';
import { reconcile } from './reconcile.ts';
import { enterReversals } from './stripe-reversals.ts';

export interface StripePayment {
  sessionId: string;
  paymentIntent: string;
  bookingId: string;
  cents: number;
  at: number;
}

/** Money that came is always entered, wanted or not. What to do about it is the owner's to say. */
export function enterStripePayment(context: Context, payment: StripePayment): void {
  const { sessionId, paymentIntent, bookingId, cents } = payment;
  advanceCheckout(context, sessionId, 'paid');
  if (getEntryBySource(context, paymentIntent)) return;

  // As after a restore from a backup that is older than the booking.
  if (!getPayer(context, bookingId)) {
    const sql =
      "INSERT INTO former_bookings VALUES (?, 'Unknown', 'Unknown client', '', 'Unknown session')";
    context.db.run(sql, bookingId);
  }

  const surprise = whyUnexpected(context, payment);
  const entry = addEntry(context, {
    bookingId,
    kind: 'payment',
    method: 'stripe',
    cents,
    date: wallTime(context, payment.at).date,
    sourceId: paymentIntent,
  });
  noteInHistory(context, bookingId, 'client', `Paid ${formatMoney(cents)} through Stripe`);
  mailReceipt(context, entry);
  dropDecisions(context, bookingId, 'unheard');
  if (surprise) raiseDecision(context, bookingId, surprise, cents, entry.id);
  else mailIncome(context, entry);

  reconcile(context, bookingId);
  enterReversals(context, paymentIntent);
}

function whyUnexpected(
  context: Context,
  { bookingId, sessionId, cents }: StripePayment,
): DecisionKind | undefined {
  const booking = getBooking(context, bookingId);
  if (!booking || booking.status === 'canceled') return 'after-cancellation';

  const checkout = getCheckout(context, sessionId);
  if (!checkout) return undefined;
  const { quote, paid } = accountOf(context, booking);
  if (checkout.quoteTotal !== quote.sums?.total) return 'quote-changed';
  const asked = checkout.purpose === 'deposit' ? quote.sums.deposit : quote.sums.total;
  if (paid + cents <= asked) return undefined;
  return paid > 0 ? 'paid-twice' : 'quote-changed';
}

/** A bank debit that was begun at checkout has bounced. */
export function failStripePayment(context: Context, sessionId: string, bookingId: string): void {
  if (!advanceCheckout(context, sessionId, 'failed')) return;
  noteInHistory(context, bookingId, 'system', 'A payment through Stripe failed');
  mailFailedPayment(context, bookingId, sessionId);
}
