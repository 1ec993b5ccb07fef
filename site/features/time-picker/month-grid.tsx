import {
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { formatDate, monthStart } from '../../../shared/time.ts';
import { Icon } from '../../ui/icon.tsx';
import { dayAfterKey, weeksOf } from './month.ts';

interface Props {
  /** Its first day. */
  month: string;
  today: string;
  lastDate: string;
  /** Unknown while the month loads. */
  openDays: Set<string> | undefined;
  chosen: string;
  onMonth: (month: string) => void;
  onChoose: (date: string) => void;
}

export const LONG_DATE = { weekday: 'long', month: 'long', day: 'numeric' } as const;

/** A month of open days. It is one tab stop, and the arrow keys move within it. */
export function MonthGrid(props: Props): ReactNode {
  const { month, today, lastDate, openDays, chosen, onMonth, onChoose } = props;
  const titleId = useId();
  const [cursor, setCursor] = useState('');
  const stop = useRef<HTMLButtonElement>(null);
  const movedByKey = useRef(false);
  const weeks = weeksOf(month);
  const tabStop = [cursor, chosen, today, month].find((date) => date && monthStart(date) === month);

  useLayoutEffect(() => {
    if (movedByKey.current) stop.current?.focus();
    movedByKey.current = false;
  });

  function move(event: KeyboardEvent, from: string): void {
    const to = dayAfterKey(from, event.key);
    if (!to) return;
    event.preventDefault();
    if (to === from || monthStart(to) < monthStart(today) || monthStart(to) > monthStart(lastDate))
      return;
    movedByKey.current = true;
    setCursor(to);
    if (monthStart(to) !== month) onMonth(monthStart(to));
  }

  function day(date: string): ReactNode {
    const isOpen = openDays?.has(date);
    const look = isOpen ? 'bg-wash hover:bg-line cursor-pointer font-medium' : 'text-muted/60';
    return (
      <button
        type="button"
        ref={date === tabStop ? stop : undefined}
        tabIndex={date === tabStop ? 0 : -1}
        aria-label={formatDate(date, LONG_DATE)}
        aria-current={date === today ? 'date' : undefined}
        aria-pressed={date === chosen}
        aria-disabled={!isOpen}
        onKeyDown={(event) => move(event, date)}
        onFocus={() => setCursor(date)}
        onClick={() => isOpen && onChoose(date)}
        className={`aria-pressed:bg-pine aria-pressed:text-paper size-11 max-w-full rounded-full border-transparent bg-clip-padding max-[23rem]:border-x max-[23rem]:border-y-3 text-sm tabular-nums underline-offset-4 transition-colors aria-[current]:underline ${look}`}
      >
        {Number(date.slice(8))}
      </button>
    );
  }

  return (
    <div>
      <div className="flex items-center">
        <p id={titleId} aria-live="polite" className="mr-auto font-serif text-xl">
          {formatDate(month, { month: 'long', year: 'numeric' })}
        </p>
        <Turn by={-1} month={month} onMonth={onMonth} isLast={month <= monthStart(today)} />
        <Turn by={1} month={month} onMonth={onMonth} isLast={month >= monthStart(lastDate)} />
      </div>
      <table
        role="grid"
        aria-labelledby={titleId}
        aria-busy={!openDays}
        className="w-full table-fixed text-center"
      >
        <thead>
          <tr>
            {weeks[0]?.map((date) => (
              <th key={date} scope="col" className="text-muted py-2 text-xs font-normal">
                {formatDate(date, { weekday: 'short' })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((date) => (
                <td key={date} className="px-0 py-0.5">
                  {monthStart(date) === month && day(date)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface TurnProps extends Pick<Props, 'month' | 'onMonth'> {
  by: 1 | -1;
  isLast: boolean;
}

function Turn({ by, month, onMonth, isLast }: TurnProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={by > 0 ? 'Next month' : 'Previous month'}
      aria-disabled={isLast}
      onClick={() => isLast || onMonth(monthStart(month, by))}
      className="hover:bg-wash grid size-11 cursor-pointer place-items-center rounded-full aria-disabled:pointer-events-none aria-disabled:opacity-30"
    >
      <Icon name={by > 0 ? 'right' : 'left'} className="size-4" />
    </button>
  );
}
