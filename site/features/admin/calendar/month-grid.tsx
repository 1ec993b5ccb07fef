import type { ReactNode } from 'react';
import type { CalendarDay } from '../../../../shared/api/calendar.ts';
import { formatDate, formatTime } from '../../../../shared/time.ts';
import { daySummary, isOpen } from './day-words.ts';
import { DayNumber, Mark, type GridProps } from './marks.tsx';

const MAX_LINES = 4;

export function MonthGrid({ days, today, chosen, onChoose }: GridProps): ReactNode {
  return (
    <div>
      <div aria-hidden className="eyebrow grid grid-cols-7 pb-2 max-md:text-center md:*:pl-3">
        {days.slice(0, 7).map(({ date }) => (
          <span key={date}>{formatDate(date, { weekday: 'short' })}</span>
        ))}
      </div>
      <div className="bg-line border-line grid grid-cols-7 gap-px border">
        {days.map((day) => (
          <button
            key={day.date}
            type="button"
            aria-pressed={day.date === chosen}
            aria-current={day.date === today ? 'date' : undefined}
            onClick={() => onChoose(day.date)}
            className={`ring-pine relative flex min-h-15 min-w-0 flex-col items-center gap-0.5 p-1 text-left ring-inset hover:ring-1 focus-visible:z-10 aria-pressed:ring-2 md:min-h-28 md:items-stretch md:p-1.5 ${isOpen(day) ? 'bg-card' : 'bg-wash text-muted'}`}
          >
            <span className="sr-only">{daySummary(day)}</span>
            <span aria-hidden className="flex items-center justify-between">
              <DayNumber date={day.date} today={today} />
              {day.date.endsWith('-01') && (
                <span className="eyebrow pr-1.5 max-md:hidden">
                  {formatDate(day.date, { month: 'short' })}
                </span>
              )}
            </span>
            <Lines day={day} />
          </button>
        ))}
      </div>
    </div>
  );
}

/** A phone has room for the marks alone. */
function Lines({ day }: { day: CalendarDay }): ReactNode {
  const lines = [
    ...day.bookings.map(({ status, time, name }) => ({
      kind: status,
      text: `${formatTime(time).slice(0, -3)} ${name}`,
    })),
    ...day.busy.map(({ label }) => ({ kind: 'busy' as const, text: label })),
  ];
  const shown = lines.length > MAX_LINES ? lines.slice(0, MAX_LINES - 1) : lines;

  return (
    <span className="flex flex-wrap items-center justify-center gap-0.5 text-xs md:flex-col md:flex-nowrap md:items-stretch md:px-1.5">
      {day.hours.length === 0 && (
        <span className="truncate max-md:hidden">{day.note || 'Day off'}</span>
      )}
      {shown.map(({ kind, text }, index) => (
        <span key={index} className="flex min-w-0 items-center gap-1.5">
          <Mark kind={kind} />
          <span className={`truncate max-md:hidden ${kind === 'busy' ? 'text-muted' : 'text-ink'}`}>
            {text}
          </span>
        </span>
      ))}
      {shown.length < lines.length && (
        <span className="text-muted leading-none">+{lines.length - shown.length}</span>
      )}
    </span>
  );
}
