import { isLive } from '../../shared/booking.ts';
import { AppError } from '../../shared/errors.ts';
import { fold } from '../../shared/fold.ts';
import { resetAccess } from '../access/keys.ts';
import { getBooking, updateBooking, type Booking } from '../bookings/booking.ts';
import { applyChange } from '../bookings/change.ts';
import { recordHistory } from '../bookings/history.ts';
import { accountOf, arrange } from '../deposits/account.ts';
import { eraseGallery } from '../galleries/erase.ts';
import { deleteInquiry } from '../mail/inquiries.ts';
import type { Context } from '../platform/context.ts';
import { cancelJob } from '../platform/jobs.ts';
import { recordRevocation } from '../platform/revocations.ts';
import { ERASED_NAME, requireClient, upcomingOf } from './clients.ts';

/** Removes who she is and her photos. Dates, services and every sum stay. */
export function eraseClient(context: Context, key: string, typedName: string): void {
  const { db } = context;
  db.transaction(() => {
    const client = requireClient(context, key);
    if (fold(typedName) !== fold(client.name)) {
      throw new AppError(
        'invalid',
        `Please type “${client.name}” to erase this client.`,
        'typedName',
      );
    }
    const upcoming = upcomingOf(context, client);
    if (upcoming.length > 0) {
      throw new AppError(
        'conflict',
        `Please cancel ${upcoming.join(' and ')} first: it is still to come.`,
      );
    }

    for (const id of client.mailIds) deleteMail(context, id);
    db.run("DELETE FROM jobs WHERE payload ->> 'email' = ?", key);
    for (const { id } of [...client.inquiries, ...client.bookings, ...client.deleted]) {
      eraseRecord(context, id);
      recordRevocation(context, 'erasure', id);
    }
  });
  clearLog(context);
}

/** A restored database may hold clients who were erased after it was copied. */
export function eraseAgain(context: Context, id: string): void {
  const { db, now } = context;
  const booking = getBooking(context, id);
  // It could not have been erased unless it was canceled first.
  if (booking && isLive(booking.status) && booking.startAt > now()) {
    applyChange(context, booking, { status: 'canceled' }, { actor: 'system', notify: false });
  }
  for (const mail of db.all<{ id: number }>('SELECT id FROM mail WHERE booking_id = ?', id)) {
    deleteMail(context, mail.id);
  }
  eraseRecord(context, id);
}

/** Deleted text is overwritten in the database file, but would linger in the write-ahead log. */
export function clearLog({ db }: Context): void {
  db.connection.pragma('wal_checkpoint(TRUNCATE)');
}

function deleteMail(context: Context, id: number): void {
  cancelJob(context, 'send-mail', String(id));
  context.db.run('DELETE FROM mail WHERE id = ?', id);
}

/** `id` is that of an inquiry, a booking or a deleted booking. */
function eraseRecord(context: Context, id: string): void {
  const { db } = context;
  const booking = getBooking(context, id);
  if (booking) eraseBooking(context, booking);
  deleteInquiry(context, id);
  db.run("UPDATE former_bookings SET name = ?, email = '' WHERE id = ?", ERASED_NAME, id);
  db.run("UPDATE payments SET note = '' WHERE booking_id = ?", id);
}

function eraseBooking(context: Context, booking: Booking): void {
  const { db } = context;
  const { id } = booking;
  updateBooking(context, id, {
    name: ERASED_NAME,
    email: '',
    phone: '',
    instagram: '',
    notes: '',
    privateNotes: '',
    town: '',
    address: '',
    place: null,
    travelMiles: null,
    rainCheckAt: null,
  });
  db.run('UPDATE bookings SET request_key = NULL, visitor = NULL WHERE id = ?', id);
  resetAccess(context, id);
  cancelJob(context, 'remind-client', id);
  cancelJob(context, 'nudge-owner', id);

  // The owner's own lines may well name her, as in "Album for Maya".
  const extras = accountOf(context, booking).extras.map((line) => ({
    ...line,
    label: line.cents < 0 ? 'Discount' : 'Extra',
  }));
  arrange(context, id, { extras });
  db.run('DELETE FROM agreements WHERE booking_id = ?', id);

  eraseGallery(context, id);
  // A failed job's error names the photo's file.
  db.run(
    "DELETE FROM jobs WHERE kind = 'make-previews' AND payload ->> 'version' IN (SELECT version FROM photos WHERE booking_id = ?)",
    id,
  );
  db.run('DELETE FROM photos WHERE booking_id = ?', id);

  db.run('DELETE FROM booking_history WHERE booking_id = ?', id);
  recordHistory(context, id, 'owner', 'Erased the client’s details and photos');
}
