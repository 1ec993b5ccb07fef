import type { ReactNode } from 'react';
import type { CalendarDay } from '../../../../shared/api/calendar.ts';
import { formatDate, formatTime, minuteOfDay, timeOfDay } from '../../../../shared/time.ts';
import { DayColumn, type Placer } from './day-column.tsx';
import { daySummary } from './day-words.ts';
import { DayNumber, type GridProps } from './marks.tsx';

const REM_PER_HOUR = 3;
const COLUMNS =
  'grid grid-cols-[2.25rem_repeat(7,minmax(0,1fr))] md:grid-cols-[3rem_repeat(7,minmax(0,1fr))]';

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
            aria-pressed={day.date === chosen}
            aria-current={day.date === today ? 'date' : undefined}
            onClick={() => onChoose(day.date)}
            className="tab relative min-w-0 pb-1.5"
          >
            <span className="sr-only">{daySummary(day)}</span>
            <span aria-hidden className="grid justify-items-center gap-0.5">
              <span className="eyebrow">{formatDate(day.date, { weekday: 'short' })}</span>
              <DayNumber date={day.date} today={today} />
            </span>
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
