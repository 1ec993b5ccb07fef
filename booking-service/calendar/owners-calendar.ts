import type { CalendarDay } from '../../shared/api/calendar.ts';
import { whereOf, type Booking } from '../../shared/booking.ts';
import type { Day } from '../../shared/schedule.ts';
import type { Context } from '../platform/context.ts';
import { spanOf, wallTime } from './clock.ts';
import { judgeStarts, readDays } from './diary.ts';
import type { Range } from './free-times.ts';
import { lightOn } from './light.ts';
import { tellOwner } from './reasons.ts';

type Row = Omit<CalendarDay['bookings'][number], 'where'> &
  Pick<Booking, 'location' | 'address'> & { place: string | null };

/** Each date with what is on it, and why a session of `minutes` at her home base cannot start. */
export function ownersCalendar(context: Context, range: Range, minutes: number): CalendarDay[] {
  return readDays(context, range.from, range.to).map((day) => ({
    date: day.date,
    hours: day.hours,
    note: day.note,
    light: lightOn(context, day.date, null),
    bookings: bookingsOn(context, day.date),
    busy: busyOn(context, day),
    times: judgeStarts(context, day, { minutes, place: null }).map(({ time, obstacles }) => ({
      time,
      reason: obstacles[0] ? tellOwner(obstacles[0], day) : null,
    })),
  }));
}

function bookingsOn(context: Context, date: string): CalendarDay['bookings'] {
  return context.db
    .all<Row>(
      `SELECT reference, status, name, service_name AS serviceName, time, minutes, location, address, place
       FROM bookings INDEXED BY bookings_start
       WHERE start_at >= @start AND start_at < @end AND status != 'canceled' ORDER BY start_at`,
      spanOf(context, date),
    )
    .map((row) => ({ ...row, where: whereOf({ ...row, place: JSON.parse(row.place ?? 'null') }) }));
}

function busyOn(context: Context, { date, busy }: Day): CalendarDay['busy'] {
  const day = spanOf(context, date);
  return busy
    .filter(({ start }) => start < day.end)
    .map(({ start, end, label }) => ({
      label,
      from: start <= day.start ? '00:00' : wallTime(context, start).time,
      to: end >= day.end ? '24:00' : wallTime(context, end).time,
    }));
}
