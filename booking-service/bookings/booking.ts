import { whereOf, type Booking } from '../../shared/booking.ts';
import { AppError } from '../../shared/errors.ts';
import { fold } from '../../shared/fold.ts';
import { cleanKey, issueKeys, REFERENCE_LENGTH } from '../access/keys.ts';
import type { Context } from '../platform/context.ts';
import { randomCode, randomId } from '../platform/random.ts';

export type { Booking };

/** Each is stored in the column of the same name in snake case. */
const FIELDS: (keyof Booking)[] = [
  'id',
  'reference',
  'status',
  'serviceId',
  'serviceName',
  'durationLabel',
  'minutes',
  'priceCents',
  'travelFeeCents',
  'depositPercent',
  'taxPercent',
  'date',
  'time',
  'startAt',
  'name',
  'email',
  'phone',
  'instagram',
  'notes',
  'location',
  'town',
  'address',
  'place',
  'travelMiles',
  'privateNotes',
  'rainCheckAt',
  'sequence',
  'createdAt',
  'updatedAt',
  'confirmedAt',
  'finishedAt',
  'canceledAt',
];

const columnOf = (field: string): string => field.replace(/[A-Z]/g, '_$&').toLowerCase();
const SELECT = `SELECT ${FIELDS.map((field) => `${columnOf(field)} AS ${field}`)} FROM bookings`;
const WRITTEN = [...FIELDS, 'search'];
const INSERT = `INSERT INTO bookings (${WRITTEN.map(columnOf)}) VALUES (@${WRITTEN.join(', @')})`;
const UPDATE = `UPDATE bookings
  SET ${WRITTEN.filter((field) => field !== 'id').map((field) => `${columnOf(field)} = @${field}`)}
  WHERE id = @id`;

/** `clauses` is the SQL that follows FROM, such as "WHERE email = ? ORDER BY start_at". */
export function selectBookings({ db }: Context, clauses: string, ...params: unknown[]): Booking[] {
  return db
    .all<Omit<Booking, 'place'> & { place: string | null }>(`${SELECT} ${clauses}`, ...params)
    .map((row) => ({ ...row, place: JSON.parse(row.place ?? 'null') }));
}

export function getBooking(context: Context, id: string): Booking | undefined {
  return selectBookings(context, 'WHERE id = ?', id)[0];
}

export function requireBooking(context: Context, id: string): Booking {
  return getBooking(context, id) ?? missing();
}

export function requireByReference(context: Context, reference: string): Booking {
  return selectBookings(context, 'WHERE reference = ?', cleanKey(reference))[0] ?? missing();
}

function missing(): never {
  throw new AppError('not-found', 'That booking does not exist.');
}

type Optional = 'privateNotes' | 'confirmedAt' | 'finishedAt' | 'canceledAt' | 'createdAt';
export type Draft = Omit<
  Booking,
  'id' | 'reference' | 'rainCheckAt' | 'sequence' | 'updatedAt' | Optional
> &
  Partial<Pick<Booking, Optional>>;

/** Stores a booking with its keys. It checks no rule and tells nobody. */
export function insertBooking(context: Context, draft: Draft): Booking {
  const { db, now } = context;
  return db.transaction(() => {
    const booking: Booking = {
      id: randomId(),
      reference: unusedReference(context),
      privateNotes: '',
      rainCheckAt: null,
      sequence: 0,
      createdAt: now(),
      updatedAt: now(),
      confirmedAt: null,
      finishedAt: null,
      canceledAt: null,
      ...draft,
    };
    db.run(INSERT, rowOf(booking));
    issueKeys(context, booking.id);
    return booking;
  });
}

/** Stores changes, and keeps the search text in step. It checks no rule and tells nobody. */
export function updateBooking(context: Context, id: string, changes: Partial<Booking>): Booking {
  const booking = { ...requireBooking(context, id), ...changes, updatedAt: context.now() };
  context.db.run(UPDATE, rowOf(booking));
  return booking;
}

function unusedReference({ db }: Context): string {
  for (;;) {
    const reference = randomCode(REFERENCE_LENGTH);
    if (!db.value('SELECT 1 FROM bookings WHERE reference = ?', reference)) return reference;
  }
}

function rowOf(booking: Booking): object {
  const { reference, name, email, phone, instagram, serviceName, date, notes } = booking;
  const words = [reference, name, email, phone, phone.replace(/\D/g, ''), instagram, serviceName];
  const search = fold([...words, date, whereOf(booking), notes, booking.privateNotes].join(' '));
  return { ...booking, search, place: booking.place && JSON.stringify(booking.place) };
}
