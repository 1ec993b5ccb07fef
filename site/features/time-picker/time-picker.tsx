import { useRef, type ReactNode } from 'react';
import type { Openings } from '../../../shared/api/diary-fields.ts';
import { formatWhen, type WallTime } from '../../../shared/time.ts';
import { Button } from '../../ui/button.tsx';
import { LoadFailure, Loading } from '../../ui/loading.tsx';
import { DayTimes } from './day-times.tsx';
import { MonthGrid } from './month-grid.tsx';
import type { MonthOfOpenings } from './use-openings.ts';

interface Props {
  openings: MonthOfOpenings;
  chosen: WallTime;
  /** A day alone comes with an empty time. */
  onChoose: (when: WallTime) => void;
}

/** The first free start after a date, in this month or beyond it. */
function openingAfter(date: string, { days, nextOpening }: Openings): WallTime | null {
  const day = days.find((other) => other.date > date && other.times.length > 0);
  return day?.times[0] ? { date: day.date, time: day.times[0] } : nextOpening;
}

/** A month of open days, beside the free times of the chosen day or else of its first open one. */
export function TimePicker({ openings, chosen, onChoose }: Props): ReactNode {
  const { data, latest, error, month, turnTo, reload } = openings;
  const times = useRef<HTMLDivElement>(null);
  const firstTimes = useRef<HTMLDivElement>(null);
  const openDays = data?.days.filter((day) => day.times.length > 0);
  const day = data?.days.find(({ date }) => date === chosen.date) ?? openDays?.[0];
  const next = data && openingAfter(day?.date ?? '', data);

  function chooseDay(date: string): void {
    if (date !== chosen.date) onChoose({ date, time: '' });
    // On a phone the times lie below the month.
    firstTimes.current?.scrollIntoView({ block: 'nearest' });
  }

  function jumpTo(opening: WallTime): void {
    onChoose(opening);
    turnTo(undefined);
    times.current?.focus();
  }

  return (
    <div className="@container">
      <div className="grid gap-x-10 gap-y-4 @2xl:grid-cols-[20rem_minmax(0,1fr)]">
        {latest && month ? (
          <MonthGrid
            month={month}
            today={latest.today}
            lastDate={latest.lastDate}
            openDays={openDays && new Set(openDays.map(({ date }) => date))}
            chosen={day?.date ?? ''}
            onMonth={turnTo}
            onChoose={chooseDay}
          />
        ) : (
          !error && <div className="skeleton h-80" />
        )}
        <div ref={times} tabIndex={-1} className="relative outline-none">
          <div ref={firstTimes} className="absolute h-52" />
          {error && (
            <LoadFailure title="Availability check failed" onRetry={reload}>
              {error.message}
            </LoadFailure>
          )}
          {!data && !error && <Loading label="Finding free times" className="h-80" />}
          {data &&
            (day?.times.length ? (
              <DayTimes
                day={day}
                minutes={data.minutes}
                timeZone={data.timeZone}
                chosen={day.date === chosen.date ? chosen.time : ''}
                onChoose={(time) => onChoose({ date: day.date, time })}
              />
            ) : (
              <div role="status" className="pt-2">
                <p className="font-serif text-xl">
                  No free times {day ? 'on that day' : 'this month'}.
                </p>
                {next ? (
                  <Button className="mt-4" onClick={() => jumpTo(next)}>
                    Next opening: {formatWhen(next, data.timeZone)}
                  </Button>
                ) : (
                  <p className="text-muted mt-2 text-sm">Nothing later is open for booking yet.</p>
                )}
              </div>
            ))}
        </div>
      </div>
    </div>
  );
}
