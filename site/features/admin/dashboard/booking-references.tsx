import type { ReactNode } from 'react';
import { COLUMNS, type Column } from '../bookings/list/booking-table.tsx';
import { SearchedList } from '../bookings/list/searched-list.tsx';
import { useBookingList } from '../bookings/list/use-booking-list.ts';
import { Section } from '../parts/section.tsx';

const PAGE_SIZE = 10;

const columns: Column[] = [
  COLUMNS.reference,
  { ...COLUMNS.client, title: 'Name' },
  {
    title: 'Email',
    place: 'detail',
    cell: ({ email }) => email && <span className="wrap-anywhere">{email}</span>,
  },
  COLUMNS.when,
  COLUMNS.status,
  COLUMNS.photos,
];

export function BookingReferences(): ReactNode {
  const list = useBookingList('recent', PAGE_SIZE);
  return (
    <Section title="Booking References">
      <SearchedList
        list={list}
        label="Booking References"
        columns={columns}
        empty={list.search ? 'No bookings match that search.' : 'No recent bookings.'}
        failure="Couldn't load references."
      />
    </Section>
  );
}
