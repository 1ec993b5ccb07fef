import type { ReactNode } from 'react';
import type { Month } from '../../../../shared/api/records.ts';
import { formatDate } from '../../../../shared/time.ts';

const TALLEST_REM = 5;

interface Props {
  title: string;
  months: Month[];
  figure: 'bookings' | 'cents';
  format(value: number): string;
  /** Fits above a bar on a phone. */
  brief?(value: number): string;
}

/** The bars are for the eye alone: the table beside them says the same to a screen reader. */
export function Bars({ title, months, figure, format, brief = format }: Props): ReactNode {
  const values = months.map((month) => month[figure]);
  const most = Math.max(...values, 1);
  return (
    <figure className="min-w-0">
      <figcaption className="flex items-baseline gap-3">
        <span className="eyebrow">{title}</span>
        <span className="subtitle">{format(values.reduce((sum, value) => sum + value))}</span>
      </figcaption>
      <div aria-hidden className="mt-2 grid h-32 grid-cols-12 items-end text-center text-xs">
        {months.map(({ month, [figure]: value }) => (
          <div key={month}>
            <div className="text-[0.6875rem] whitespace-nowrap">{value !== 0 && brief(value)}</div>
            <div
              className={`mx-auto w-3/5 ${figure === 'cents' ? 'bg-pine' : 'bg-edge'}`}
              style={{ height: `${(Math.max(value, 0) / most) * TALLEST_REM}rem` }}
            />
            <div className="border-line text-muted border-t pt-1">
              {formatDate(`${month}-01`, { month: 'narrow' })}
            </div>
          </div>
        ))}
      </div>
    </figure>
  );
}
