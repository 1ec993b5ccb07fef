import { historyOf } from '../bookings/history.ts';
import { accountOf } from '../deposits/account.ts';
import { getAgreement } from '../deposits/agreement.ts';
import { ledgerOf } from '../deposits/ledger.ts';
import { galleryRecord } from '../galleries/overview.ts';
import { listPhotos } from '../photos/photos.ts';
import type { Context } from '../platform/context.ts';
import type { Client } from './clients.ts';

/** All that is held on one client, as JSON for a person to read. */
export function exportClient(context: Context, client: Client): string {
  const { name, email, inquiries } = client;
  const paymentsOf = (bookingId: string): object[] =>
    ledgerOf(context, bookingId).map(({ kind, method, cents, date, note, isVoid }) => ({
      kind,
      method,
      cents,
      date,
      note,
      isVoid,
    }));

  const record = {
    name,
    email,
    exportedAt: context.now(),
    bookings: client.bookings.map((booking) => ({
      ...booking,
      quote: accountOf(context, booking).quote,
      agreement: getAgreement(context, booking.id) ?? null,
      payments: paymentsOf(booking.id),
      history: historyOf(context, booking.id),
      gallery: galleryRecord(context, booking.id),
      photos: listPhotos(context, booking.id).map(({ name, width, height, bytes, takenAt }) => ({
        name,
        width,
        height,
        bytes,
        takenAt,
      })),
    })),
    deletedBookings: client.deleted.map((booking) => ({
      ...booking,
      payments: paymentsOf(booking.id),
    })),
    inquiries,
    mail: context.db.all(
      `SELECT recipient, subject, text, state, created_at AS createdAt FROM mail
       WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id`,
      JSON.stringify(client.mailIds),
    ),
  };
  return JSON.stringify(record, withReadableTimes, 2);
}

function withReadableTimes(key: string, value: unknown): unknown {
  return typeof value === 'number' && /(^a|A)t$/.test(key) ? new Date(value).toISOString() : value;
}
