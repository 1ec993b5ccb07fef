import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { ListedBooking } from '../../../../../shared/api/bookings.ts';
import { Empty } from '../../../../ui/notice.tsx';
import { StatusBadge } from '../../../../ui/status-badge.tsx';
import { When } from '../when.tsx';

/** On a phone a row folds into lines, and each kind of cell has its place among them. */
const PHONE_PLACES = {
  client: 'order-1 max-md:basis-[58%] max-md:text-base',
  status: 'order-2 max-md:basis-auto',
  when: 'order-3 max-md:basis-[68%]',
  reference: 'order-4 max-md:basis-auto',
  detail: 'order-5 text-muted max-md:basis-[68%]',
  tag: 'order-5 text-muted max-md:basis-auto',
  shortcut: 'order-5 max-md:basis-auto',
  actions: 'order-6',
};

export interface Column {
  title: string;
  place: keyof typeof PHONE_PLACES;
  cell: (booking: ListedBooking) => ReactNode;
}

export const COLUMNS = {
  reference: {
    title: 'Reference',
    place: 'reference',
    cell: ({ reference }) => <span className="text-muted tracking-wider">{reference}</span>,
  },
  client: {
    title: 'Client',
    place: 'client',
    cell: (booking) => (
      <Link
        href={`/admin/bookings/${booking.reference}`}
        className="link -my-2.5 inline-block py-2.5 font-medium wrap-anywhere"
      >
        {booking.name}
      </Link>
    ),
  },
  when: { title: 'When', place: 'when', cell: (booking) => <When {...booking} /> },
  status: {
    title: 'Status',
    place: 'status',
    cell: ({ status }) => <StatusBadge status={status} />,
  },
} satisfies Record<string, Column>;

interface Props {
  label: string;
  columns: Column[];
  bookings: ListedBooking[];
  empty: string;
}

export function BookingTable({ label, columns, bookings, empty }: Props): ReactNode {
  if (bookings.length === 0) return <Empty>{empty}</Empty>;
  return (
    <table aria-label={label} className="data-table">
      <thead>
        <tr>
          {columns.map(({ title }) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {bookings.map((booking) => (
          <tr key={booking.reference}>
            {columns.map(({ title, place, cell }) => (
              <td key={title} className={PHONE_PLACES[place]}>
                {cell(booking)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
