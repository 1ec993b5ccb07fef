import { nextDue, type Due } from '../../shared/payments.ts';
import { quoteFor, type ExtraLine, type Quote } from '../../shared/quote.ts';
import { requireBooking, type Booking } from '../bookings/booking.ts';
import type { Context } from '../platform/context.ts';
import { paymentSettings } from './settings.ts';

/** A row of `accounts`, where each column is explained. */
export interface Arrangement {
  extras: ExtraLine[];
  sessionTaxed: boolean;
  travelTaxed: boolean;
  holdsDownloads: boolean | null;
  metDeposit: number | null;
  kept: number;
}

/** Where a booking's money stands. It is worked out from the quote and the ledger each time. */
export interface Account extends Arrangement {
  quote: Quote;
  paid: number;
  /** Nothing once canceled, and null while there is no total. */
  balance: number | null;
  /** What the portal asks for now. */
  due: Due | null;
  /** Paid beyond the total, or beyond the deposit of a canceled booking. */
  surplus: number;
}

export type Priced = Pick<
  Booking,
  | 'id'
  | 'status'
  | 'startAt'
  | 'rainCheckAt'
  | 'serviceName'
  | 'priceCents'
  | 'travelFeeCents'
  | 'depositPercent'
  | 'taxPercent'
>;

interface Row {
  extras: string;
  session_taxed: number;
  travel_taxed: number;
  holds_downloads: number | null;
  met_deposit: number | null;
  kept: number;
}

function arrangementOf({ db }: Context, bookingId: string): Arrangement {
  const row = db.get<Row>('SELECT * FROM accounts WHERE booking_id = ?', bookingId);
  const hold = row?.holds_downloads ?? null;
  return {
    extras: row ? JSON.parse(row.extras) : [],
    sessionTaxed: row?.session_taxed !== 0,
    travelTaxed: row?.travel_taxed !== 0,
    holdsDownloads: hold === null ? null : hold === 1,
    metDeposit: row?.met_deposit ?? null,
    kept: row?.kept ?? 0,
  };
}

export function arrange(context: Context, bookingId: string, changes: Partial<Arrangement>): void {
  const next = { ...arrangementOf(context, bookingId), ...changes };
  context.db.run(
    'INSERT OR REPLACE INTO accounts VALUES (?, ?, ?, ?, ?, ?, ?)',
    bookingId,
    JSON.stringify(next.extras),
    Number(next.sessionTaxed),
    Number(next.travelTaxed),
    next.holdsDownloads === null ? null : Number(next.holdsDownloads),
    next.metDeposit,
    next.kept,
  );
}

export function paidOn({ db }: Context, bookingId: string): number {
  const sql = 'SELECT sum(cents) FROM payments WHERE booking_id = ? AND is_void = 0';
  return db.value<number>(sql, bookingId) ?? 0;
}

export function accountOf(context: Context, booking: Priced): Account {
  const arrangement = arrangementOf(context, booking.id);
  const paid = paidOn(context, booking.id);
  const quote = quoteFor({
    serviceName: booking.serviceName,
    price: booking.priceCents,
    travelFee: booking.travelFeeCents,
    depositPercent: booking.depositPercent,
    taxPercent: booking.taxPercent,
    extras: arrangement.extras,
    sessionTaxed: arrangement.sessionTaxed,
    travelTaxed: arrangement.travelTaxed,
  });
  const { sums } = quote;
  // Prints added after the deposit was paid raise the balance, and ask for no second deposit.
  const { metDeposit } = arrangement;
  if (sums && metDeposit !== null && paid >= metDeposit) {
    sums.deposit = Math.min(sums.deposit, metDeposit);
  }

  const isCanceled = booking.status === 'canceled';
  const isPayable = booking.status === 'confirmed' || booking.status === 'finished';
  const isUnderWay = booking.startAt <= context.now() && booking.rainCheckAt === null;
  const hasBegun = booking.status === 'finished' || isUnderWay;
  const earned = isCanceled ? (sums?.deposit ?? 0) : (sums?.total ?? paid);
  return {
    ...arrangement,
    quote,
    paid,
    balance: isCanceled ? 0 : sums && Math.max(sums.total - paid, 0),
    due: sums && isPayable ? nextDue(sums, paid, hasBegun) : null,
    surplus: Math.max(paid - earned, 0),
  };
}

/** Whether full-size downloads wait for the balance. Previews and web sizes never do. */
export function areDownloadsHeld(context: Context, bookingId: string): boolean {
  const { holdsDownloads } = arrangementOf(context, bookingId);
  if (!(holdsDownloads ?? paymentSettings(context).holdsDownloads)) return false;

  const { quote, paid } = accountOf(context, requireBooking(context, bookingId));
  // With no total a client cannot pay, so only a hold on this very booking makes her wait.
  return quote.sums ? paid < quote.sums.total : holdsDownloads === true;
}
