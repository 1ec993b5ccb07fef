import type { ReactNode } from 'react';
import { MAX_HOURS_A_DAY, STARTS, type Hours } from '../../../../shared/schedule.ts';
import { formatTime, minuteOfDay, timeOfDay } from '../../../../shared/time.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';

interface Props {
  /** Such as "Monday", to tell its fields from another day's. */
  name: string;
  hours: Hours[];
  onChange: (hours: Hours[]) => void;
}

const CLOSES = [...STARTS.slice(1), '24:00'];

/** After the last hours if there is room, and otherwise by cutting a break out of them. */
function withMoreHours(hours: Hours[]): Hours[] {
  const last = hours.at(-1);
  if (!last) return hours;
  const [open, close] = [minuteOfDay(last.open), minuteOfDay(last.close)];
  if (close <= 20 * 60)
    return [...hours, { open: timeOfDay(close + 60), close: timeOfDay(close + 180) }];
  const middle = Math.floor((open + close) / 120) * 60;
  return [
    ...hours.slice(0, -1),
    { open: last.open, close: timeOfDay(middle) },
    { open: timeOfDay(Math.min(middle + 60, 23 * 60)), close: last.close },
  ];
}

export function HoursEditor({ name, hours, onChange }: Props): ReactNode {
  return (
    <div className="space-y-2">
      {hours.map((one, index) => {
        const label = index === 0 ? name : `${name}, part ${index + 1},`;
        const change = (part: Partial<Hours>): void =>
          onChange(hours.with(index, { ...one, ...part }));
        return (
          <div key={index} className="flex items-center gap-2">
            <TimeSelect
              label={`${label} from`}
              times={STARTS}
              value={one.open}
              onChange={(open) => change({ open })}
            />
            <span className="text-muted text-sm">to</span>
            <TimeSelect
              label={`${label} until`}
              times={CLOSES}
              value={one.close}
              onChange={(close) => change({ close })}
            />
            {index === 0 ? (
              <Button
                look="quiet"
                aria-label={`Add hours to ${name}`}
                title="Add hours, with a break between"
                disabled={hours.length >= MAX_HOURS_A_DAY}
                onClick={() => onChange(withMoreHours(hours))}
              >
                <Icon name="plus" className="size-5" />
              </Button>
            ) : (
              <Button
                look="quiet"
                aria-label={`Remove ${name}, part ${index + 1}`}
                onClick={() => onChange(hours.toSpliced(index, 1))}
              >
                <Icon name="close" className="size-5" />
              </Button>
            )}
          </div>
        );
      })}
    </div>
  );
}

interface TimeProps {
  label: string;
  times: string[];
  value: string;
  onChange: (time: string) => void;
}

function TimeSelect({ label, times, value, onChange }: TimeProps): ReactNode {
  return (
    <select
      aria-label={label}
      className="input max-w-36"
      value={value}
      onChange={(event) => onChange(event.target.value)}
    >
      {[...new Set([...times, value])].sort().map((time) => (
        <option key={time} value={time}>
          {time === '24:00' ? 'Midnight' : formatTime(time)}
        </option>
      ))}
    </select>
  );
}
