import type { ClientsBooking } from '../../shared/api/bookings.ts';
import { isLive, type Booking } from '../../shared/booking.ts';
import { AppError } from '../../shared/errors.ts';
import { DAY, HOUR, type WallTime } from '../../shared/time.ts';
import { judge, requireInstant } from '../calendar/diary.ts';
import { refuseVisitor } from '../calendar/reasons.ts';
import { currentContent } from '../content/snapshot.ts';
import type { Context } from '../platform/context.ts';
import { spend, type Limit } from '../platform/throttle.ts';
import { requireBooking } from './booking.ts';
import { applyChange } from './change.ts';
import { historyOf } from './history.ts';

const MOVES_PER_BOOKING: Limit = { name: 'move', max: 5, window: DAY };

function whyUnchangeable(context: Context, booking: Booking): string | null {
  const { noticeHours } = currentContent(context).policies;
  const ahead = booking.startAt - context.now();
  if (!isLive(booking.status)) return `This session is ${booking.status}.`;
  if (booking.rainCheckAt !== null) return null;
  if (ahead <= 0) return 'The time of this session has passed. Please get in touch to change it.';
  return ahead < noticeHours * HOUR
    ? `Your session is less than ${noticeHours} hours away. Please get in touch to move or cancel it.`
    : null;
}

function requireChangeable(context: Context, booking: Booking): void {
  const reason = whyUnchangeable(context, booking);
  if (reason) throw new AppError('forbidden', reason);
}

export function clientsView(context: Context, booking: Booking): ClientsBooking {
  const whyNot = whyUnchangeable(context, booking);
  return {
    ...booking,
    timeZone: context.config.TIME_ZONE,
    history: historyOf(context, booking.id, { forClient: true }),
    canChange: whyNot === null,
    whyNot,
    noticeHours: currentContent(context).policies.noticeHours,
  };
}

export function moveByClient(context: Context, id: string, when: WallTime): Booking {
  return context.db.transaction(() => {
    const booking = requireBooking(context, id);
    if (booking.date === when.date && booking.time === when.time) return booking;
    requireChangeable(context, booking);
    refuseVisitor(judge(context, { ...booking, ...when }));
    if (!spend(context, MOVES_PER_BOOKING, id)) {
      throw new AppError(
        'too-many',
        `This session has been moved ${MOVES_PER_BOOKING.max} times today. Please get in touch to move it again.`,
      );
    }
    const changes = { ...when, startAt: requireInstant(context, when) };
    return applyChange(context, booking, changes, { actor: 'client' });
  });
}

export function cancelByClient(context: Context, id: string): Booking {
  return context.db.transaction(() => {
    const booking = requireBooking(context, id);
    if (booking.status === 'canceled') return booking;
    requireChangeable(context, booking);
    return applyChange(context, booking, { status: 'canceled' }, { actor: 'client' });
  });
}
