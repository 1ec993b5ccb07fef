import { lazy, Suspense, useRef, type ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Loading } from '../../../ui/loading.tsx';
import { COLUMNS, type Column } from '../bookings/list/booking-table.tsx';
import { SearchedList } from '../bookings/list/searched-list.tsx';
import { useBookingList } from '../bookings/list/use-booking-list.ts';
import { Section } from '../parts/section.tsx';
import { useAddress } from '../parts/use-address.ts';

const PhotoTools = lazy(() => import('./photo-tools.tsx'));

const PAGE_SIZE = 10;

const columns: Column[] = [
  COLUMNS.reference,
  { ...COLUMNS.client, title: 'Name' },
  {
    title: 'Email',
    place: 'detail',
    cell: ({ email }) => (
      <span className="block truncate md:max-w-[20vw]" title={email}>
        {email}
      </span>
    ),
  },
  COLUMNS.when,
  COLUMNS.status,
];

export function BookingReferences(): ReactNode {
  const list = useBookingList('recent', PAGE_SIZE);
  const [address, change] = useAddress();
  const opener = useRef<HTMLElement>(null);
  const open = address.get('photos');

  const upload: Column = {
    title: 'Photos',
    place: 'shortcut',
    cell: ({ reference }) => (
      <Button
        look="quiet"
        className="-mx-2 -my-3"
        aria-label={`Upload and manage photos for ${reference}`}
        aria-expanded={reference === open}
        onClick={(event) => {
          opener.current = event.currentTarget;
          change({ photos: reference === open ? undefined : reference });
        }}
      >
        Upload
      </Button>
    ),
  };

  function close(): void {
    change({ photos: undefined });
    opener.current?.focus();
  }

  return (
    <>
      <Section title="Booking References">
        <SearchedList
          list={list}
          label="Booking References"
          columns={[...columns, upload]}
          empty={list.search ? 'No bookings match that search.' : 'No recent bookings.'}
          failure="Couldn't load references."
        />
      </Section>
      {open && (
        <Suspense fallback={<Loading />}>
          <PhotoTools key={open} reference={open} onClose={close} />
        </Suspense>
      )}
    </>
  );
}
