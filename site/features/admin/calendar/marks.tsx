import type { ReactNode } from 'react';
import type { CalendarDay } from '../../../../shared/api/calendar.ts';
import type { Status } from '../../../../shared/booking.ts';

export interface GridProps {
  days: CalendarDay[];
  today: string;
  chosen: string;
  onChoose: (date: string) => void;
}

const MARKS = {
  confirmed: 'bg-pine rounded-full',
  pending: 'border-pine rounded-full border',
  finished: 'bg-edge rounded-full',
  busy: 'bg-edge scale-y-40',
};

export function Mark({ kind }: { kind: Status | 'busy' }): ReactNode {
  return kind !== 'canceled' && <span className={`inline-block size-2 shrink-0 ${MARKS[kind]}`} />;
}

export function DayNumber({ date, today }: { date: string; today: string }): ReactNode {
  const look = date === today ? 'bg-ink text-paper' : '';
  return (
    <span
      className={`grid size-7 shrink-0 place-items-center rounded-full text-sm tabular-nums ${look}`}
    >
      {Number(date.slice(8))}
    </span>
  );
}

export function Legend({ hasLight }: { hasLight: boolean }): ReactNode {
  const marks = {
    confirmed: 'Confirmed',
    pending: 'Pending',
    finished: 'Finished',
    busy: 'Your calendars',
  };
  return (
    <ul className="text-muted mt-3 flex flex-wrap gap-x-5 gap-y-1 text-xs *:flex *:items-center *:gap-1.5">
      {Object.entries(marks).map(([kind, label]) => (
        <li key={kind}>
          <Mark kind={kind as keyof typeof marks} /> {label}
        </li>
      ))}
      <li>
        <span className="bg-wash border-line size-3 border" /> Not bookable
      </li>
      {hasLight && (
        <li>
          <span className="bg-sun h-3 w-1" /> Golden hour
        </li>
      )}
    </ul>
  );
}
