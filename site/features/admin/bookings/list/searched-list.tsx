import { useRef, type ReactNode } from 'react';
import { countOf } from '../../../../../shared/amounts.ts';
import { Loaded } from '../../parts/loaded.tsx';
import { Pager } from '../../parts/pager.tsx';
import { BookingTable, type Column } from './booking-table.tsx';
import type { BookingList } from './use-booking-list.ts';

interface Props {
  list: BookingList;
  label: string;
  columns: Column[];
  empty: string;
  failure?: string;
}

/** A search box over a table of bookings, and the way to its other pages. */
export function SearchedList({ list, failure, ...table }: Props): ReactNode {
  const { query, search, setSearch, page, setPage } = list;
  const top = useRef<HTMLDivElement>(null);

  function turnTo(next: number): void {
    setPage(next);
    top.current?.scrollIntoView();
    top.current?.focus();
  }

  return (
    <div ref={top} tabIndex={-1} className="space-y-4 outline-none">
      <input
        type="search"
        aria-label="Search by reference, name or email"
        placeholder="Search reference, name or email"
        autoCapitalize="none"
        autoComplete="off"
        maxLength={200}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
        className="input md:max-w-sm"
      />
      <Loaded query={query} failure={failure}>
        {({ bookings, total, pages }) => (
          <>
            <BookingTable {...table} bookings={bookings} />
            <p role="status" className={total ? 'text-muted text-sm' : 'sr-only'}>
              {countOf(total, 'booking')}
            </p>
            <Pager page={page} hasMore={page < pages} onChange={turnTo} />
          </>
        )}
      </Loaded>
    </div>
  );
}
