import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { SpecialDays } from '../../../../shared/api/calendar.ts';
import { formatDate } from '../../../../shared/time.ts';
import { useWrite } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Section } from '../parts/section.tsx';
import { WriteError } from '../parts/write-error.tsx';
import { hoursText } from './day-words.ts';
import { SpecialDaysDialog } from './special-days-dialog.tsx';

function datesText({ firstDate, lastDate }: SpecialDays): string {
  const last = `${formatDate(lastDate)}, ${lastDate.slice(0, 4)}`;
  return firstDate === lastDate ? last : `${formatDate(firstDate)} – ${last}`;
}

export function SpecialDaysList({ list }: { list: SpecialDays[] }): ReactNode {
  const [isAdding, setAdding] = useState(false);
  const remove = useWrite('DELETE /api/admin/special-days/:id');

  return (
    <Section
      title="Days off, one-off hours"
      actions={
        <Button aria-label="Add days" onClick={() => setAdding(true)}>
          Add
        </Button>
      }
    >
      <WriteError write={remove} />
      {list.length === 0 && (
        <p className="text-muted text-sm">None coming up, so your weekly hours hold.</p>
      )}
      <ul className="rows text-sm empty:hidden">
        {list.map((days) => (
          <li key={days.id} className="flex items-center justify-between gap-4">
            <div className="min-w-0 space-y-0.5">
              <p className="font-medium">{datesText(days)}</p>
              <p className="text-muted">
                {[hoursText(days.hours), days.note].filter(Boolean).join(' · ')}
              </p>
              {days.bookings > 0 && (
                <Link
                  href={`/admin/calendar?date=${days.firstDate}`}
                  className="link inline-block py-1"
                >
                  {days.bookings === 1
                    ? '1 booking still stands'
                    : `${days.bookings} bookings still stand`}
                </Link>
              )}
            </div>
            <Button
              look="quiet"
              aria-label={`Remove ${datesText(days)}`}
              busy={remove.isPending}
              onClick={() => remove.mutate({ params: { id: String(days.id) } })}
            >
              Remove
            </Button>
          </li>
        ))}
      </ul>
      {isAdding && <SpecialDaysDialog onClose={() => setAdding(false)} />}
    </Section>
  );
}
