import { isLive, whereOf, type Actor, type Booking, type Status } from '../../shared/booking.ts';
import type { Context } from '../platform/context.ts';
import { enqueue } from '../platform/jobs.ts';
import { updateBooking } from './booking.ts';
import { mailCanceled, mailConfirmed, mailLink, mailMoved } from './client-mail.ts';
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
  { actor, notify = true }: { actor: Actor; notify?: boolean },
): Booking {
  const next = { ...before, ...changes };
  const lines = describeChange(context, before, next);
  if (lines.length === 0) return before;

  const isNewStatus = next.status !== before.status;
  const isNews = isNewStatus || isRearranged(before, next) || next.email !== before.email;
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

/** Tidying up a session that is over mails nobody, except that a new address gets its link. */
function tellClient(context: Context, before: Booking, after: Booking): void {
  const isComing = after.startAt > context.now() || before.rainCheckAt !== null;
  const isNewAddress = after.email !== before.email;
  const isFirstToHear = (status: Status): boolean =>
    isComing && after.status === status && (before.status !== status || isNewAddress);
  const isDifferent = isRearranged(before, after) || before.status === 'canceled';

  if (isFirstToHear('canceled')) mailCanceled(context, after);
  else if (isFirstToHear('confirmed')) mailConfirmed(context, after);
  else if (isNewAddress) mailLink(context, after);
  else if (isComing && isLive(after.status) && isDifferent) mailMoved(context, after, before);
}
