import type { QuoteChange } from '../../shared/api/deposits.ts';
import { AppError } from '../../shared/errors.ts';
import { formatMoney, MAX_CENTS, sumOf } from '../../shared/money.ts';
import { TO_BE_QUOTED } from '../../shared/quote.ts';
import { updateBooking, type Booking } from '../bookings/booking.ts';
import { recordHistory } from '../bookings/history.ts';
import type { Context } from '../platform/context.ts';
import { accountOf, arrange } from './account.ts';
import { dropDecisions } from './decisions.ts';
import { mailQuote } from './notices.ts';
import { reconcile } from './reconcile.ts';

export function changeQuote(context: Context, before: Booking, change: QuoteChange): void {
  const { price, travelFee, extras, sessionTaxed, travelTaxed, taxPercent, depositPercent } =
    change;
  const subtotal = (price ?? 0) + (travelFee ?? 0) + sumOf(extras);
  if (subtotal < 0 && price !== null) {
    throw new AppError('invalid', 'The discounts come to more than the rest of the quote.');
  }
  if (subtotal > MAX_CENTS) {
    throw new AppError('invalid', `A quote can come to ${formatMoney(MAX_CENTS)} at most.`);
  }

  context.db.transaction(() => {
    const old = accountOf(context, before);
    const booking = updateBooking(context, before.id, {
      priceCents: price,
      travelFeeCents: travelFee,
      taxPercent,
      depositPercent,
    });
    // A new rate is her own request for a different deposit.
    const metDeposit = depositPercent === before.depositPercent ? old.metDeposit : null;
    arrange(context, booking.id, { extras, sessionTaxed, travelTaxed, metDeposit });

    const { quote } = accountOf(context, booking);
    if (JSON.stringify(quote) === JSON.stringify(old.quote)) return;
    const total = quote.sums ? formatMoney(quote.sums.total) : TO_BE_QUOTED;
    recordHistory(context, booking.id, 'owner', `Changed the quote: ${total}`);
    dropDecisions(context, booking.id, 'owed-again');
    reconcile(context, booking.id);
    if (change.tellClient && quote.sums) mailQuote(context, booking);
  });
}

export function holdDownloads(context: Context, bookingId: string, holdsDownloads: boolean): void {
  context.db.transaction(() => {
    arrange(context, bookingId, { holdsDownloads });
    const text = holdsDownloads ? 'Held downloads for the balance' : 'Lifted the hold on downloads';
    recordHistory(context, bookingId, 'owner', text);
  });
}
