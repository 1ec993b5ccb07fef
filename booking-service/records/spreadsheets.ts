import { setImmediate } from 'node:timers/promises';
import type { Response } from 'express';
import { ENTRY_NAMES, METHOD_NAMES } from '../../shared/payments.ts';
import { getBooking, type Booking } from '../bookings/booking.ts';
import { today, wallTime } from '../calendar/clock.ts';
import { accountOf, type Account } from '../deposits/account.ts';
import { getPayer, requireEntry, type Entry, type Payer } from '../deposits/ledger.ts';
import type { Context } from '../platform/context.ts';
import { sendCsv, type CsvRow } from '../platform/csv.ts';

type Columns<Row> = Record<string, (row: Row) => CsvRow[number]>;

const ROWS_PER_TURN = 100;

const dollars = (cents: number | null | undefined): number | null =>
  typeof cents === 'number' ? cents / 100 : null;

/** Excel would take a reference such as 2345E6 for a number. */
const asText = (reference = ''): string => reference.replace(/^\d+E\d+$/, "'$&");

const BOOKING_COLUMNS: Columns<Booking & Account & { bookedOn: string }> = {
  Reference: (row) => asText(row.reference),
  Status: (row) => row.status,
  Date: (row) => row.date,
  Time: (row) => row.time,
  Service: (row) => row.serviceName,
  Minutes: (row) => row.minutes,
  Name: (row) => row.name,
  Email: (row) => row.email,
  Phone: (row) => row.phone,
  Instagram: (row) => row.instagram,
  Location: (row) => row.location,
  Town: (row) => row.place?.label ?? row.town,
  Address: (row) => row.address,
  Miles: (row) => row.travelMiles,
  Price: (row) => dollars(row.priceCents),
  Travel: (row) => dollars(row.travelFeeCents),
  Subtotal: (row) => dollars(row.quote.sums?.subtotal),
  'Sales tax': (row) => dollars(row.quote.sums?.tax),
  Total: (row) => dollars(row.quote.sums?.total),
  Deposit: (row) => dollars(row.quote.sums?.deposit),
  Paid: (row) => dollars(row.paid),
  Balance: (row) => dollars(row.balance),
  Notes: (row) => row.notes,
  'Private notes': (row) => row.privateNotes,
  'Booked on': (row) => row.bookedOn,
};

const PAYMENT_COLUMNS: Columns<Entry & { payer: Payer | undefined }> = {
  Date: (row) => row.date,
  Receipt: (row) => row.id,
  Reference: (row) => asText(row.payer?.reference),
  Name: (row) => row.payer?.name,
  Email: (row) => row.payer?.email,
  Service: (row) => row.payer?.serviceName,
  Kind: (row) => ENTRY_NAMES[row.kind],
  Method: (row) => METHOD_NAMES[row.method],
  // The column adds up to what she really took.
  Amount: (row) => (row.isVoid ? 0 : dollars(row.cents)),
  'Void amount': (row) => (row.isVoid ? dollars(row.cents) : null),
  Note: (row) => row.note,
  'Stripe id': (row) => (row.method === 'stripe' ? row.sourceId : null),
};

/** Visitors are served between every few rows, so a long export stalls nobody. */
async function* rowsOf<Row>(
  ids: { id: string }[],
  read: (id: string) => Row | undefined,
  columns: Columns<Row>,
): AsyncIterable<CsvRow> {
  const cells = Object.values(columns);
  for (const [index, { id }] of ids.entries()) {
    if (index % ROWS_PER_TURN === 0) await setImmediate();
    const row = read(id);
    if (row) yield cells.map((cell) => cell(row));
  }
}

export function sendBookings(context: Context, response: Response): Promise<void> {
  const rows = rowsOf(
    context.db.all('SELECT id FROM bookings ORDER BY start_at'),
    (id) => {
      const booking = getBooking(context, id);
      return (
        booking && {
          ...booking,
          ...accountOf(context, booking),
          bookedOn: wallTime(context, booking.createdAt).date,
        }
      );
    },
    BOOKING_COLUMNS,
  );
  return sendCsv(response, `bookings-${today(context)}.csv`, Object.keys(BOOKING_COLUMNS), rows);
}

export function sendPayments(context: Context, response: Response): Promise<void> {
  const rows = rowsOf(
    context.db.all('SELECT id FROM payments ORDER BY date, id'),
    (id) => {
      const entry = requireEntry(context, id);
      return { ...entry, payer: getPayer(context, entry.bookingId) };
    },
    PAYMENT_COLUMNS,
  );
  return sendCsv(response, `payments-${today(context)}.csv`, Object.keys(PAYMENT_COLUMNS), rows);
}
