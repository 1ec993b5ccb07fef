import type { Booking } from '../../shared/booking.ts';
import { DAY } from '../../shared/time.ts';
import { withdrawMail } from '../mail/outbox.ts';
import type { Context } from '../platform/context.ts';
import { cancelJob, enqueue, type JobDefinitions } from '../platform/jobs.ts';
import { getBooking } from './booking.ts';
import { mailReminder, reminderKey } from './client-mail.ts';
import { nudgeOwner } from './owner-mail.ts';

declare module '../platform/jobs.ts' {
  interface JobPayloads {
    'remind-client': { bookingId: string };
    'nudge-owner': { bookingId: string };
  }
}

function expectsClient({ status, rainCheckAt }: Booking): boolean {
  return status === 'confirmed' && rainCheckAt === null;
}

export function scheduleNudge(context: Context, { id, createdAt }: Booking): void {
  enqueue(context, 'nudge-owner', { bookingId: id }, { key: id, runAt: createdAt + DAY });
}

/** A session confirmed or moved within its last day gets none: she has only just been told. */
export function scheduleReminder(context: Context, booking: Booking, before?: Booking): void {
  if (before && expectsClient(before)) {
    if (expectsClient(booking) && booking.startAt === before.startAt) return;
    cancelJob(context, 'remind-client', booking.id);
    withdrawMail(context, reminderKey(before));
  }
  const runAt = booking.startAt - DAY;
  if (expectsClient(booking) && runAt > context.now()) {
    enqueue(context, 'remind-client', { bookingId: booking.id }, { key: booking.id, runAt });
  }
}

export const followUpJobs: JobDefinitions = {
  'remind-client': {
    title: 'Reminding a client',
    lane: 'light',
    run(context, { bookingId }) {
      const booking = getBooking(context, bookingId);
      if (booking && expectsClient(booking) && booking.startAt > context.now()) {
        mailReminder(context, booking);
      }
    },
  },
  'nudge-owner': {
    title: 'Reminding you of a request',
    lane: 'light',
    run(context, { bookingId }) {
      const booking = getBooking(context, bookingId);
      const isUnanswered = booking?.status === 'pending' && booking.confirmedAt === null;
      if (isUnanswered && booking.rainCheckAt === null) nudgeOwner(context, booking);
    },
  },
};
