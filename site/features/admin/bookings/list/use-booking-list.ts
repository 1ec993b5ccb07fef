import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { Input, Output } from '../../../../../shared/api.ts';
import { useRead } from '../../../../api/queries.ts';
import { useAddress } from '../../parts/use-address.ts';

type List = 'GET /api/admin/bookings';

export interface BookingList {
  query: UseQueryResult<Output<List>>;
  search: string;
  setSearch: (typed: string) => void;
  page: number;
  setPage: (page: number) => void;
}

const TYPING_PAUSE = 200;

/** A page of bookings. The search covers all of them, and the last page stays while the next loads. */
export function useBookingList(tab: Input<List>['tab'], pageSize: number): BookingList {
  const [address, change] = useAddress();
  const q = address.get('q') ?? '';
  const page = Math.max(Number.parseInt(address.get('page') ?? '') || 1, 1);
  const [typed, setTyped] = useState<string>();
  const query = useRead(
    'GET /api/admin/bookings',
    { input: { tab, q, page, pageSize } },
    { placeholderData: keepPreviousData },
  );

  // Safari refuses a page that rewrites its address at every key.
  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => {
      change({ q: typed, page: undefined });
      setTyped(undefined);
    }, TYPING_PAUSE);
    return () => clearTimeout(timer);
  });

  return {
    query,
    search: typed ?? q,
    setSearch: setTyped,
    page,
    setPage: (next) => change({ page: next > 1 ? String(next) : undefined }),
  };
}
