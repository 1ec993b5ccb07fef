import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Button } from '../../../ui/button.tsx';
import { Page } from '../parts/section.tsx';
import { tabNamed, Tabs } from '../parts/tabs.tsx';
import { useAddress } from '../parts/use-address.ts';
import { StatusChanger } from './actions/status-changer.tsx';
import { COLUMNS, type Column } from './list/booking-table.tsx';
import { SearchedList } from './list/searched-list.tsx';
import { useBookingList } from './list/use-booking-list.ts';

const TABS = { upcoming: 'Upcoming', pending: 'Pending', finished: 'Finished', all: 'All' };
const PAGE_SIZE = 50;

const columns: Column[] = [
  { ...COLUMNS.when, title: 'Date/Time' },
  {
    ...COLUMNS.client,
    cell: (booking) => (
      <>
        {COLUMNS.client.cell(booking)}
        <span className="text-muted block truncate text-sm md:max-w-[17vw]" title={booking.email}>
          {booking.email}
        </span>
      </>
    ),
  },
  COLUMNS.reference,
  { title: 'Package', place: 'tag', cell: ({ serviceName }) => serviceName },
  COLUMNS.status,
  { title: 'Change', place: 'shortcut', cell: (booking) => <StatusChanger booking={booking} /> },
];

export default function BookingsPage(): ReactNode {
  const [address, change] = useAddress();
  const tab = tabNamed(TABS, address.get('tab'));
  const list = useBookingList(tab, PAGE_SIZE);
  return (
    <Page
      title="Bookings"
      actions={
        <>
          <Button look="quiet" busy={list.query.isFetching} onClick={() => list.query.refetch()}>
            Refresh
          </Button>
          <Link href="/admin/bookings/new" className="button">
            New booking
          </Link>
        </>
      }
    >
      <div className="space-y-4">
        <Tabs
          label="Which bookings"
          tabs={TABS}
          current={tab}
          onChoose={(next) => change({ tab: next, page: undefined })}
        />
        <SearchedList
          list={list}
          label={`${TABS[tab]} bookings`}
          columns={columns}
          empty="No bookings to show."
        />
      </div>
    </Page>
  );
}
