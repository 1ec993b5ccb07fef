import { useId, type ReactNode } from 'react';
import type { Openings } from '../../../shared/api/diary-fields.ts';
import { QUICK_PICKS } from '../../../shared/booking.ts';
import { SLOT_MINUTES } from '../../../shared/schedule.ts';
import { formatDate, formatTime, minuteOfDay, zoneLabel } from '../../../shared/time.ts';
import { Icon } from '../../ui/icon.tsx';
import { LONG_DATE } from './month-grid.tsx';

type Day = Openings['days'][number];

interface Props {
  day: Day;
  minutes: number;
  timeZone: string;
  chosen: string;
  onChoose: (time: string) => void;
}

function partOfDay(time: string, { light }: Day): string {
  if (light && time >= light.sunset) return 'After sunset';
  return time < '12:00' ? 'Morning' : 'Afternoon and evening';
}

/** A golden session is over by sunset, and is the last such or has a quarter hour of that light. */
function isGolden(time: string, minutes: number, { light }: Day): boolean {
  if (!light) return false;
  const end = minuteOfDay(time) + minutes;
  const spare = minuteOfDay(light.sunset) - end;
  return spare >= 0 && (spare < SLOT_MINUTES || end - minuteOfDay(light.goldenHour) >= 15);
}

export function DayTimes({ day, minutes, timeZone, chosen, onChoose }: Props): ReactNode {
  const group = useId();
  const parts = [...new Set(day.times.map((time) => partOfDay(time, day)))];

  function choice(time: string): ReactNode {
    const golden = isGolden(time, minutes, day);
    const isQuickPick = QUICK_PICKS.some((pick) => pick === time);
    const note = golden ? 'Golden hour' : isQuickPick && 'Quick pick';
    return (
      <label
        key={time}
        className={`chip min-h-12 flex-col gap-0 rounded-sm px-0 leading-tight whitespace-nowrap ${golden ? 'chip-golden' : ''}`}
      >
        <input
          type="radio"
          name={group}
          value={time}
          checked={time === chosen}
          onChange={() => onChoose(time)}
          className="absolute inset-0 size-full cursor-pointer opacity-0"
        />
        <span className={note ? 'font-semibold' : ''}>{formatTime(time)}</span>{' '}
        {note && <span className="text-[0.6875rem]">{note}</span>}
      </label>
    );
  }

  return (
    <fieldset className="min-w-0">
      <legend className="flex min-h-11 w-full items-center justify-between gap-3">
        <span aria-live="polite" className="font-serif text-xl">
          {formatDate(day.date, LONG_DATE)}
        </span>{' '}
        <span className="text-muted text-xs">Times in {zoneLabel(timeZone)}</span>
      </legend>
      {day.light && (
        <p className="text-amber flex items-center gap-2 text-sm">
          <Icon name="sun" className="size-4" />
          Golden hour {formatTime(day.light.goldenHour)} · Sunset {formatTime(day.light.sunset)}
        </p>
      )}
      {parts.map((part) => (
        <div key={part} className="mt-4">
          <p className="text-muted mb-1.5 text-xs">{part}</p>
          <div className="grid grid-cols-[repeat(auto-fill,minmax(4.875rem,1fr))] gap-1.5">
            {day.times.filter((time) => partOfDay(time, day) === part).map(choice)}
          </div>
        </div>
      ))}
    </fieldset>
  );
}
