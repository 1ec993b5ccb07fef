import type { CSSProperties, ReactNode } from 'react';
import { Link } from 'wouter';
import type { CalendarDay } from '../../../../shared/api/calendar.ts';
import { SLOT_MINUTES } from '../../../../shared/schedule.ts';
import { formatDate, formatTime, minuteOfDay } from '../../../../shared/time.ts';

const BLOCK =
  'absolute overflow-hidden px-0.5 py-0.5 text-[0.6875rem] leading-tight wrap-normal md:px-1.5 md:text-xs';
const LOOKS = {
  confirmed: 'bg-pine text-paper border-pine',
  pending: 'bg-card text-pine border-pine border-dashed',
  finished: 'bg-paper text-ink border-edge',
  canceled: '',
};

/** Where in the column a span of the day goes, given in minutes. */
export type Placer = (start: number, end: number) => CSSProperties;

export function DayColumn({
  day,
  hours,
  place,
}: {
  day: CalendarDay;
  hours: number[];
  place: Placer;
}): ReactNode {
  const { bookings, busy, light, times } = day;
  const overlapsBefore = (index: number, start: number): number =>
    bookings.slice(0, index).filter(({ time, minutes }) => minuteOfDay(time) + minutes > start)
      .length;

  return (
    <div className="bg-wash border-line relative border-b border-l last:border-r">
      {times.map(({ time, reason }) => (
        <div
          key={time}
          title={`${formatTime(time)}: ${reason ?? 'Free'}`}
          className={`absolute inset-x-0 ${reason ? '' : 'bg-card'}`}
          style={place(minuteOfDay(time), minuteOfDay(time) + SLOT_MINUTES)}
        />
      ))}
      {hours.map((hour) => (
        <div
          key={hour}
          className="border-line pointer-events-none absolute inset-x-0 border-t"
          style={place(hour * 60, hour * 60)}
        />
      ))}
      {light && (
        <div
          title={`Golden hour, until sunset at ${formatTime(light.sunset)}`}
          className="bg-sun absolute right-0 w-1"
          style={place(minuteOfDay(light.goldenHour), minuteOfDay(light.sunset))}
        />
      )}
      {day.hours.length === 0 && (
        <p className={`${BLOCK} text-muted inset-x-0`}>{day.note || 'Day off'}</p>
      )}
      {busy.map(({ label, from, to }, index) => {
        const style = place(minuteOfDay(from), minuteOfDay(to));
        return (
          style.height !== '0rem' && (
            <p
              key={index}
              title={label}
              className={`${BLOCK} bg-line border-edge right-1.5 left-0 border-l-2`}
              style={style}
            >
              {label}
            </p>
          )
        );
      })}
      {bookings.map(({ reference, name, serviceName, status, time, minutes }, index) => {
        const start = minuteOfDay(time);
        return (
          <Link
            key={reference}
            href={`/admin/bookings/${reference}`}
            className={`${BLOCK} right-0 min-h-6 rounded-sm border md:right-1.5 ${LOOKS[status]}`}
            style={{
              ...place(start, start + minutes),
              left: `${Math.min(overlapsBefore(index, start), 3) * 20}%`,
            }}
          >
            <b className="block max-md:font-medium md:truncate">{name}</b>
            <span className="max-md:sr-only">{formatTime(time)}</span>
            <span className="sr-only">{` on ${formatDate(day.date)}, ${serviceName}, ${status}`}</span>
          </Link>
        );
      })}
    </div>
  );
}
