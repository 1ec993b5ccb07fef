import type { ReactNode } from 'react';
import { USUAL_HOURS, type Hours } from '../../../../shared/schedule.ts';
import { Button } from '../../../ui/button.tsx';
import { Checkbox } from '../../../ui/field.tsx';
import { HoursEditor } from './hours-editor.tsx';

const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
const MONDAY = 1;

interface Props {
  week: Hours[][];
  onChange: (week: Hours[][]) => void;
  errorOn: (weekday: number) => string | undefined;
}

export function WeeklyHours({ week, onChange, errorOn }: Props): ReactNode {
  const copyMonday = (): void =>
    onChange(week.map((hours, weekday) => (weekday % 6 === 0 ? hours : (week[MONDAY] ?? []))));

  return (
    <div>
      <ul className="rows *:py-2">
        {WEEKDAYS.map((name, weekday) => {
          const hours = week[weekday] ?? [];
          const change = (next: Hours[]): void => onChange(week.with(weekday, next));
          return (
            <li key={name} className="grid items-start gap-x-4 sm:grid-cols-[9rem_1fr]">
              <Checkbox
                label={name}
                checked={hours.length > 0}
                onChange={(event) => change(event.target.checked ? [USUAL_HOURS] : [])}
              />
              <div>
                <HoursEditor name={name} hours={hours} onChange={change} />
                {hours.length === 0 && (
                  <p className="text-muted text-sm/11 max-sm:hidden">Closed</p>
                )}
                {errorOn(weekday) && (
                  <p role="alert" className="text-danger mt-1.5 text-sm">
                    {name}: {errorOn(weekday)}
                  </p>
                )}
              </div>
            </li>
          );
        })}
      </ul>
      <Button look="quiet" className="-ml-2" onClick={copyMonday}>
        Use Monday’s hours through Friday
      </Button>
    </div>
  );
}
