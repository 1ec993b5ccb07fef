import { isLive, type Booking } from '../../shared/booking.ts';
import { AppError } from '../../shared/errors.ts';
import type { Context } from '../platform/context.ts';
import { updateBooking } from './booking.ts';
import { mailRainCheck } from './client-mail.ts';
import { scheduleReminder } from './follow-ups.ts';
import { recordHistory } from './history.ts';

/** The client may then move it whatever the notice. Until she does, it keeps its old time. */
export function offerRainCheck(context: Context, before: Booking, note: string): void {
  if (!isLive(before.status)) {
    throw new AppError('conflict', 'Only a pending or confirmed booking can have a rain check.');
  }
  context.db.transaction(() => {
    const after = updateBooking(context, before.id, { rainCheckAt: context.now() });
    recordHistory(context, after.id, 'owner', 'Offered a rain check', { forClient: true });
    scheduleReminder(context, after, before);
    mailRainCheck(context, after, note);
  });
}

export function withdrawRainCheck(context: Context, before: Booking): void {
  if (before.rainCheckAt === null) return;
  context.db.transaction(() => {
    const after = updateBooking(context, before.id, { rainCheckAt: null });
    recordHistory(context, after.id, 'owner', 'Withdrew the rain check', { forClient: true });
    scheduleReminder(context, after, before);
  });
}
