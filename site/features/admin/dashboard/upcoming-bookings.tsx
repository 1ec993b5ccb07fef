import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Output } from '../../../../shared/api.ts';
import { useRead } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { StatusActions } from '../bookings/actions/status-actions.tsx';
import { BookingTable, COLUMNS, type Column } from '../bookings/list/booking-table.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Section } from '../parts/section.tsx';

const SHOWN = 6;

const columns: Column[] = [
  COLUMNS.reference,
  COLUMNS.client,
  COLUMNS.when,
  COLUMNS.status,
  {
    title: 'Actions',
    place: 'actions',
    cell: (booking) => <StatusActions booking={booking} className="button-small" />,
  },
];

export function useUpcoming(): UseQueryResult<Output<'GET /api/admin/bookings'>> {
  return useRead('GET /api/admin/bookings', { input: { tab: 'upcoming', pageSize: SHOWN } });
}

export function UpcomingBookings(): ReactNode {
  const query = useUpcoming();
  return (
    <Section
      title="Upcoming Bookings"
      actions={
        <Button look="quiet" busy={query.isFetching} onClick={() => query.refetch()}>
          Refresh
        </Button>
      }
    >
      <Loaded query={query} failure="Couldn't load upcoming bookings.">
        {({ bookings, total }) => (
          <>
            <BookingTable
              label="Upcoming Bookings"
              columns={columns}
              bookings={bookings}
              empty="No upcoming bookings."
            />
            {total > SHOWN && (
              <Link
                href="/admin/bookings"
                className="link inline-flex min-h-11 items-center text-sm"
              >
                See all {total.toLocaleString('en-US')}
              </Link>
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}
