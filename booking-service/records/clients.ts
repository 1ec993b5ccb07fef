import type { Output } from '../../shared/api.ts';
import type { ClientFile, ClientSummary } from '../../shared/api/records.ts';
import { isLive, type Booking } from '../../shared/booking.ts';
import { AppError } from '../../shared/errors.ts';
import { fold } from '../../shared/fold.ts';
import { selectBookings } from '../bookings/booking.ts';
import { wordsOf } from '../bookings/lists.ts';
import { ledgerOf } from '../deposits/ledger.ts';
import { perContext, type Context } from '../platform/context.ts';

export const ERASED_NAME = 'Erased client';
const PAGE_SIZE = 30;

/** Everything that stands under one e-mail address, or under one booking that has none. */
export interface Client {
  name: string;
  email: string;
  bookings: Booking[];
  deleted: { id: string; reference: string; name: string; serviceName: string }[];
  inquiries: {
    id: string;
    name: string;
    service: string | null;
    message: string;
    createdAt: number;
  }[];
  mailIds: number[];
}

const withFold = perContext(({ db }) => {
  db.connection.function('fold', { deterministic: true }, (text) => fold(String(text)));
  return db;
});

/** Latest first. Someone who has only written, or whose booking was deleted, is a client too. */
export function findClients(
  context: Context,
  query: string,
  page: number,
): Output<'GET /api/admin/clients'> {
  const words = wordsOf(query);
  const matching = (text: string): string =>
    ['true', ...words.map((_, index) => `instr(${text}, @${index})`)].join(' AND ');
  const isKnown = "(email != '' OR name != @erased)";

  const found = withFold(context).all<Omit<ClientSummary, 'bookings'> & { total: number }>(
    `SELECT *, count(*) OVER () AS total FROM (
       SELECT iif(email = '', id, email) AS key, name, email, max(at) AS latest FROM (
         SELECT id, name, email, created_at AS at FROM bookings WHERE ${isKnown} AND ${matching('search')}
         UNION ALL
         SELECT id, name, email, 0 FROM former_bookings
         WHERE ${isKnown} AND ${matching("fold(concat_ws(' ', reference, name, email))")}
         UNION ALL
         SELECT id, name, email, created_at FROM inquiries WHERE ${matching("fold(name || ' ' || email)")}
       ) GROUP BY key
     ) ORDER BY latest DESC, key LIMIT ${PAGE_SIZE} OFFSET @skipped`,
    { ...words, erased: ERASED_NAME, skipped: (page - 1) * PAGE_SIZE },
  );
  const total = found[0]?.total ?? 0;
  const sql = 'SELECT count(*) FROM bookings WHERE email = @key OR id = @key';
  return {
    clients: found.map((one) => ({
      ...one,
      bookings: context.db.value<number>(sql, { key: one.key }) ?? 0,
    })),
    total,
    pages: Math.max(Math.ceil(total / PAGE_SIZE), 1),
  };
}

export function requireClient(context: Context, key: string): Client {
  const { db } = context;
  const hers = "WHERE email = @key OR (id = @key AND email = '' AND name != @erased)";
  const params = { key, erased: ERASED_NAME };
  const bookings = selectBookings(context, `${hers} ORDER BY start_at DESC`, params);
  const deleted: Client['deleted'] = db.all(
    `SELECT id, reference, name, service_name AS serviceName FROM former_bookings ${hers}`,
    params,
  );
  const inquiries: Client['inquiries'] = db.all(
    'SELECT id, name, service, message, created_at AS createdAt FROM inquiries WHERE email = ? ORDER BY created_at DESC',
    key,
  );
  const name = (bookings[0] ?? deleted[0] ?? inquiries[0])?.name;
  if (name === undefined) throw new AppError('not-found', 'Nothing is held on that client.');

  const mail = db.all<{ id: number }>(
    `SELECT id FROM mail WHERE booking_id IN (SELECT value FROM json_each(@bookingIds))
       OR key IN (SELECT 'inquiry:' || id FROM inquiries WHERE email = @key)
       OR (recipient = @key AND NOT to_owner)`,
    { key, bookingIds: JSON.stringify(bookings.map(({ id }) => id)) },
  );
  const email = key.includes('@') ? key : '';
  return { name, email, bookings, deleted, inquiries, mailIds: mail.map(({ id }) => id) };
}

export function upcomingOf({ now }: Context, { bookings }: Client): string[] {
  return bookings
    .filter(({ status, startAt }) => isLive(status) && startAt > now())
    .map(({ reference }) => reference);
}

export function clientFile(context: Context, client: Client): ClientFile {
  const deleted = client.deleted.map((one) => ({ ...one, status: 'deleted' as const, date: null }));
  return {
    name: client.name,
    email: client.email,
    inquiries: client.inquiries.length,
    messages: client.mailIds.length,
    upcoming: upcomingOf(context, client),
    bookings: [...client.bookings, ...deleted].map((booking) => ({
      ...booking,
      photos:
        context.db.value<number>('SELECT count(*) FROM photos WHERE booking_id = ?', booking.id) ??
        0,
      ledger: ledgerOf(context, booking.id),
    })),
  };
}
