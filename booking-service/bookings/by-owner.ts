import type { ParsedInput } from '../../shared/api.ts';
import type { Booking } from '../../shared/booking.ts';
import { AppError } from '../../shared/errors.ts';
import { isConflict } from '../../shared/schedule.ts';
import { MINUTE } from '../../shared/time.ts';
import { resetAccess } from '../access/keys.ts';
import { requireInstant } from '../calendar/diary.ts';
import { placeOf, travelOver } from '../calendar/places.ts';
import { requireService } from '../calendar/services.ts';
import { withdrawClientMail } from '../mail/outbox.ts';
import type { Context } from '../platform/context.ts';
import { recordRevocation } from '../platform/revocations.ts';
import { getBooking, insertBooking, requireByReference, type Draft } from './booking.ts';
import { announceChange, applyChange, statusStamp } from './change.ts';
import { mailConfirmed, mailRequested } from './client-mail.ts';
import { scheduleReminder } from './follow-ups.ts';
import { recordHistory } from './history.ts';
import { serviceTerms, termsOf, venueOf } from './offer.ts';
import { couldBreak, requireConsent } from './override.ts';
import { markAnswered } from './request.ts';

type Entry = ParsedInput<'POST /api/admin/bookings'>;
type Edit = ParsedInput<'PATCH /api/admin/bookings/:reference'>;

/** Her own figures, where they differ from the ones that `shown` has. */
function ownFigures(context: Context, shown: Draft, given: Edit): Partial<Booking> {
  const { minutes = shown.minutes, priceCents = shown.priceCents } = given;
  const miles = given.travelMiles ?? shown.travelMiles;
  return {
    ...(minutes !== shown.minutes && { minutes, durationLabel: `${minutes} min` }),
    ...(priceCents !== shown.priceCents && { priceCents }),
    ...(miles !== null &&
      miles !== shown.travelMiles && {
        travelMiles: miles,
        travelFeeCents: travelOver(context, miles).feeCents,
      }),
    ...(given.privateNotes !== undefined && { privateNotes: given.privateNotes }),
  };
}

export function enterBooking(context: Context, entry: Entry): Booking {
  const { db, now } = context;
  const { date, time, details } = entry;
  const service = requireService(context, entry.serviceId, { orRetired: true });
  const startAt = requireInstant(context, entry);
  const isOver = startAt + (entry.minutes ?? service.minutes) * MINUTE <= now();
  const status = entry.status ?? (isOver ? 'finished' : 'confirmed');
  const plain: Draft = {
    email: '',
    phone: '',
    instagram: '',
    notes: '',
    ...details,
    ...termsOf(context, service, details),
    ...statusStamp(status, now()),
    status,
    date,
    time,
    startAt,
  };
  const draft = { ...plain, ...ownFigures(context, plain, entry) };

  return db.transaction(() => {
    const isComing = startAt > now();
    const overridden = requireConsent(
      context,
      draft,
      entry.override,
      (obstacle) => isComing || isConflict(obstacle),
    );
    const booking = insertBooking(context, draft);
    recordHistory(context, booking.id, 'owner', `Entered by hand as ${status}`);
    if (overridden) recordHistory(context, booking.id, 'owner', `Overrode ${overridden}`);
    scheduleReminder(context, booking);
    if (entry.notify && isComing && status === 'confirmed') mailConfirmed(context, booking);
    if (entry.notify && isComing && status === 'pending') mailRequested(context, booking);
    return booking;
  });
}

/** A form may send every field back, so only what differs is worked out again. */
function changesOf(context: Context, before: Booking, edit: Edit): Partial<Booking> {
  const { date = before.date, time = before.time, serviceId = before.serviceId } = edit;
  const where = { ...before, ...edit.details };
  const place = where.location === 'Studio' ? null : placeOf(context, where.town);
  return {
    ...edit.details,
    ...(place?.label !== before.place?.label && venueOf(context, where)),
    ...(where.location === 'Studio' && { town: '', address: '' }),
    ...(serviceId !== before.serviceId &&
      serviceTerms(requireService(context, serviceId, { orRetired: true }))),
    ...((date !== before.date || time !== before.time) && {
      date,
      time,
      startAt: requireInstant(context, { date, time }),
    }),
    ...ownFigures(context, before, edit),
    status: edit.status ?? before.status,
  };
}

export function editBooking(context: Context, reference: string, edit: Edit): Booking {
  return context.db.transaction(() => {
    const before = requireByReference(context, reference);
    const changes = changesOf(context, before, edit);
    const next = { ...before, ...changes };
    const overridden = requireConsent(context, next, edit.override, (obstacle) =>
      couldBreak(before, next, obstacle),
    );

    // The old address may have been a typo, and whoever has it was sent the private link.
    if (before.email && next.email !== before.email) {
      replaceKeys(context, before);
      withdrawClientMail(context, before.id);
    }
    const after = applyChange(context, before, changes, { actor: 'owner', notify: edit.notify });
    if (overridden) recordHistory(context, after.id, 'owner', `Overrode ${overridden}`);
    if (after.status !== before.status) markAnswered(context, after.id);
    return after;
  });
}

export function replaceKeys(context: Context, { id }: Booking): void {
  context.db.transaction(() => {
    resetAccess(context, id);
    recordHistory(context, id, 'owner', 'Reset access');
    recordRevocation(context, 'access', id);
  });
}

/** A restored database may hold keys that were replaced after it was copied. */
export function replaceKeysAgain(context: Context, id: string): void {
  if (!getBooking(context, id)) return;
  resetAccess(context, id);
  const text =
    'Reset access again after a restore. Check the email address, then send the new link';
  recordHistory(context, id, 'system', text);
}

export function deleteBooking(context: Context, { id, status }: Booking): void {
  if (status !== 'canceled')
    throw new AppError('invalid', 'Only canceled bookings can be deleted.');
  context.db.transaction(() => {
    context.db.run('DELETE FROM bookings WHERE id = ?', id);
    announceChange(context, id);
  });
}
