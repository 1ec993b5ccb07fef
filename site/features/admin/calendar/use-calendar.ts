import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { Output } from '../../../../shared/api.ts';
import {
  addDays,
  formatDate,
  monthEnd,
  monthStart,
  wallTimeAt,
  weekdayOf,
} from '../../../../shared/time.ts';
import { useRead } from '../../../api/queries.ts';
import { useAddress } from '../parts/use-address.ts';
import { useTimeZone } from '../session.ts';

export type View = 'month' | 'week';

export interface Calendar {
  view: View;
  /** The chosen day. */
  date: string;
  title: string;
  query: UseQueryResult<Output<'GET /api/admin/calendar'>>;
  show(changes: { view?: View; date?: string; service?: string }): void;
  /** A month or a week on, or with -1, back. */
  step(direction: number): void;
}

const sundayOf = (date: string): string => addDays(date, -weekdayOf(date));

function isDate(text: string | null): text is string {
  return /^\d{4}-\d\d-\d\d$/.test(text ?? '') && !Number.isNaN(Date.parse(text ?? ''));
}

export function useCalendar(): Calendar {
  const [address, show] = useAddress();
  const timeZone = useTimeZone();
  const [today] = useState(() => wallTimeAt(Date.now(), timeZone).date);
  const asked = address.get('date');
  const date = isDate(asked) ? addDays(asked, 0) : today;
  const view = address.get('view') === 'week' ? 'week' : 'month';

  const from = sundayOf(view === 'week' ? date : monthStart(date));
  const to = addDays(sundayOf(view === 'week' ? date : monthEnd(date)), 6);
  const service = address.get('service') ?? undefined;
  const query = useRead(
    'GET /api/admin/calendar',
    { input: { from, to, service } },
    { placeholderData: keepPreviousData },
  );

  const short = (day: string): string => formatDate(day, { month: 'short', day: 'numeric' });
  return {
    view,
    date,
    query,
    show,
    title:
      view === 'week'
        ? `${short(from)} – ${short(to)}, ${to.slice(0, 4)}`
        : formatDate(date, { month: 'long', year: 'numeric' }),
    step: (direction) =>
      show({ date: view === 'week' ? addDays(date, 7 * direction) : monthStart(date, direction) }),
  };
}
