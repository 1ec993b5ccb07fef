import { isLive, whereOf, type Booking, type Status } from '../../shared/booking.ts';
import type { Context } from '../platform/context.ts';
import { enqueue } from '../platform/jobs.ts';
import { updateBooking } from './booking.ts';
import { mailCanceled, mailConfirmed, mailMoved } from './client-mail.ts';
import { describeChange } from './describe-change.ts';
import { scheduleReminder } from './follow-ups.ts';
import { recordHistory } from './history.ts';
import { tellOwnerOfChange } from './owner-mail.ts';

declare module '../platform/jobs.ts' {
  interface JobPayloads {
    /** Its status, price or travel fee changed, or it was deleted. */
    'booking-changed': { bookingId: string };
  }
}

export function statusStamp(status: Status, now: number): Partial<Booking> {
  return status === 'pending' ? {} : { [`${status}At`]: now };
}

export function announceChange(context: Context, bookingId: string): void {
  enqueue(context, 'booking-changed', { bookingId }, { key: bookingId });
}

/** Whether what stands in the client's calendar would differ, its status aside. */
function isRearranged(before: Booking, after: Booking): boolean {
  return (
    before.startAt !== after.startAt ||
    before.minutes !== after.minutes ||
    before.serviceName !== after.serviceName ||
    whereOf(before) !== whereOf(after)
  );
}

/**
 * Stores a change that has passed the rules, with all that follows from it: time stamps, history,
 * the reminder and mail. Call it in the transaction that checked the rules.
 */
export function applyChange(
  context: Context,
  before: Booking,
  changes: Partial<Booking>,
  { actor, notify = true }: { actor: 'client' | 'owner'; notify?: boolean },
): Booking {
  const next = { ...before, ...changes };
  const lines = describeChange(context, before, next);
  if (lines.length === 0) return before;

  const isNewStatus = next.status !== before.status;
  const isNews = isNewStatus || isRearranged(before, next);
  const endsRainCheck = next.startAt !== before.startAt || !isLive(next.status);
  const after = updateBooking(context, before.id, {
    ...changes,
    ...(isNewStatus && statusStamp(next.status, context.now())),
    ...(endsRainCheck && { rainCheckAt: null }),
    sequence: before.sequence + Number(isNews),
  });

  for (const line of lines) recordHistory(context, after.id, actor, line.text, line);
  scheduleReminder(context, after, before);
  if (isNews && notify) tellClient(context, before, after);
  if (actor === 'client') tellOwnerOfChange(context, after, before);
  if (
    isNewStatus ||
    after.priceCents !== before.priceCents ||
    after.travelFeeCents !== before.travelFeeCents
  ) {
    announceChange(context, after.id);
  }
  return after;
}

/** Tidying up a session that is over mails nobody. */
function tellClient(context: Context, before: Booking, after: Booking): void {
  const isOver = after.startAt <= context.now() && before.rainCheckAt === null;
  const becomes = (status: Status): boolean => after.status === status && before.status !== status;
  if (isOver) return;
  if (becomes('canceled')) mailCanceled(context, after);
  else if (becomes('confirmed')) mailConfirmed(context, after);
  else if (isLive(after.status) && (isRearranged(before, after) || before.status === 'canceled')) {
    mailMoved(context, after, before);
  }
}
