import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { addDays, formatTime, wallTimeAt } from '../../../../shared/time.ts';
import { Icon } from '../../../ui/icon.tsx';
import { useTimeZone } from '../session.ts';
import { useUpcoming } from './upcoming-bookings.tsx';

/** Where she is expected today and tomorrow, which the list further down would make her scroll for. */
export function SessionsAtHand(): ReactNode {
  const [now] = useState(Date.now);
  const today = wallTimeAt(now, useTimeZone()).date;
  const days = { [today]: 'Today', [addDays(today, 1)]: 'Tomorrow' };
  const sessions = useUpcoming().data?.bookings.filter(
    ({ date, status, rainCheckAt }) => date in days && status === 'confirmed' && !rainCheckAt,
  );
  if (!sessions?.length) return null;

  return (
    <ul
      aria-label="Sessions today and tomorrow"
      className="grid gap-x-12 gap-y-2 md:grid-cols-2 xl:grid-cols-3"
    >
      {sessions.map(({ reference, date, time, name, serviceName, location }) => (
        <li key={reference} className="min-w-0">
          <Link
            href={`/admin/bookings/${reference}`}
            className="bg-pine text-paper hover:bg-ink flex h-full items-center justify-between gap-4 rounded-sm px-5 py-4"
          >
            <span className="min-w-0 space-y-1 *:block">
              <span className="eyebrow text-paper/80">
                {days[date]} · {formatTime(time)}
              </span>{' '}
              <span className="subtitle">{name}</span>{' '}
              <span className="text-paper/80 text-sm">
                {serviceName} · {location}
              </span>
            </span>
            <Icon name="arrow" />
          </Link>
        </li>
      ))}
    </ul>
  );
}
