import type { CSSProperties, ReactNode } from 'react';
import { Link } from 'wouter';
import type { CalendarDay } from '../../../../shared/api/calendar.ts';
import { SLOT_MINUTES } from '../../../../shared/schedule.ts';
import { formatDate, formatTime, minuteOfDay, timeOfDay } from '../../../../shared/time.ts';
import { daySummary } from './day-words.ts';
import { DayNumber, type GridProps } from './marks.tsx';

const REM_PER_HOUR = 3;
const COLUMNS =
  'grid grid-cols-[2.25rem_repeat(7,minmax(0,1fr))] md:grid-cols-[3rem_repeat(7,minmax(0,1fr))]';
const BLOCK =
  'absolute overflow-hidden px-0.5 py-0.5 text-[0.6875rem] leading-tight wrap-normal md:px-1.5 md:text-xs';
const LOOKS = {
  confirmed: 'bg-pine text-paper border-pine',
  pending: 'bg-card text-pine border-pine border-dashed',
  finished: 'bg-paper text-ink border-edge',
  canceled: '',
};

type Placer = (start: number, end: number) => CSSProperties;

/** Whole hours that hold the working day, and any booking or opening outside it. */
function hoursShown(days: CalendarDay[]): number[] {
  const minutes = days.flatMap(({ hours, bookings }) => [
    ...hours.flatMap(({ open, close }) => [minuteOfDay(open), minuteOfDay(close)]),
    ...bookings.flatMap(({ time, minutes }) => [minuteOfDay(time), minuteOfDay(time) + minutes]),
  ]);
  const first = Math.floor(Math.min(9 * 60, ...minutes) / 60);
  const last = Math.min(Math.ceil(Math.max(18 * 60, ...minutes) / 60), 24);
  return Array.from({ length: last - first }, (_, index) => first + index);
}

export function WeekGrid({ days, today, chosen, onChoose }: GridProps): ReactNode {
  const week = days.slice(0, 7);
  const hours = hoursShown(week);
  const depth = (minute: number): number =>
    Math.min(Math.max(minute / 60 - (hours[0] ?? 0), 0), hours.length) * REM_PER_HOUR;
  const place: Placer = (start, end) => ({
    top: `${depth(start)}rem`,
    height: `${depth(end) - depth(start)}rem`,
  });

  return (
    <div>
      <div className={COLUMNS}>
        <span />
        {week.map((day) => (
          <button
            key={day.date}
            type="button"
            aria-label={daySummary(day)}
            aria-pressed={day.date === chosen}
            aria-current={day.date === today ? 'date' : undefined}
            onClick={() => onChoose(day.date)}
            className="tab min-w-0 flex-col gap-0.5 pb-1.5"
          >
            <span className="eyebrow">{formatDate(day.date, { weekday: 'short' })}</span>
            <DayNumber date={day.date} today={today} />
          </button>
        ))}
      </div>
      <div className={COLUMNS} style={{ height: `${hours.length * REM_PER_HOUR}rem` }}>
        <div aria-hidden className="text-muted grid auto-rows-fr text-[0.6875rem] leading-none">
          {hours.map((hour) => (
            <span key={hour}>{formatTime(timeOfDay(hour * 60)).replace(':00', '')}</span>
          ))}
        </div>
        {week.map((day) => (
          <DayColumn key={day.date} day={day} hours={hours} place={place} />
        ))}
      </div>
    </div>
  );
}

function DayColumn({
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
            aria-label={`${name}, ${formatDate(day.date)}, ${formatTime(time)}, ${serviceName}, ${status}`}
            className={`${BLOCK} right-0 min-h-6 rounded-sm border md:right-1.5 ${LOOKS[status]}`}
            style={{
              ...place(start, start + minutes),
              left: `${Math.min(overlapsBefore(index, start), 3) * 20}%`,
            }}
          >
            <b className="block max-md:font-medium md:truncate">{name}</b>
            <span className="max-md:hidden">{formatTime(time)}</span>
          </Link>
        );
      })}
    </div>
  );
}
