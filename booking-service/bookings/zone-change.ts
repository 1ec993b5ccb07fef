import { DAY } from '../../shared/time.ts';
import { instantOf } from '../calendar/clock.ts';
import type { Context } from '../platform/context.ts';
import { selectBookings, updateBooking } from './booking.ts';
import { scheduleReminder } from './follow-ups.ts';
import { recordHistory } from './history.ts';

/**
 * Everyone was told a time on the studio's clock. If TIME_ZONE or the law on summer time has changed
 * since, that time stands and its instant follows, or the diary would hold the wrong hour.
 */
export function followStudioClock(context: Context): void {
  context.db.transaction(() => {
    for (const before of selectBookings(context, 'WHERE start_at > ?', context.now() - DAY)) {
      const startAt = instantOf(context, before);
      if (startAt === before.startAt) continue;
      const after = updateBooking(context, before.id, { startAt, sequence: before.sequence + 1 });
      scheduleReminder(context, after, before);
      recordHistory(
        context,
        after.id,
        'system',
        `Kept its time of day in ${context.config.TIME_ZONE}`,
      );
    }
  });
}
