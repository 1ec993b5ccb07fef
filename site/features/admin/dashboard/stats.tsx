import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useRead } from '../../../api/queries.ts';

function figure<Name extends string>(
  query: UseQueryResult<Record<Name, number>>,
  name: Name,
): ReactNode {
  if (query.isPending) return <span className="skeleton inline-block h-[0.8em] w-8" />;
  return query.isError ? '—' : query.data[name].toLocaleString('en-US');
}

export function Stats(): ReactNode {
  const bookings = useRead('GET /api/admin/booking-counts', {});
  const galleries = useRead('GET /api/admin/gallery-count', {});
  const stats = [
    { name: 'Total Bookings', tab: 'all', value: figure(bookings, 'total') },
    { name: 'Pending', tab: 'pending', value: figure(bookings, 'pending') },
    { name: 'Upcoming', tab: 'upcoming', value: figure(bookings, 'upcoming') },
    { name: 'Galleries', tab: 'finished', value: figure(galleries, 'galleries') },
  ];
  return (
    <ul
      aria-label="Figures"
      className="bg-line border-line grid grid-cols-2 gap-px border sm:grid-cols-4"
    >
      {stats.map(({ name, tab, value }) => (
        <li key={name} className="bg-card">
          <Link
            href={`/admin/bookings?tab=${tab}`}
            className="hover:text-pine flex items-baseline justify-between gap-x-2 px-3.5 py-3 sm:flex-col sm:gap-y-2 sm:p-5"
          >
            <span className="text-muted text-sm">{name}</span>{' '}
            <span className="font-serif text-2xl leading-none sm:text-4xl">{value}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
