import type { Output, ParsedInput } from '../../shared/api.ts';
import { fold } from '../../shared/fold.ts';
import type { Context } from '../platform/context.ts';
import { selectBookings } from './booking.ts';

type Query = ParsedInput<'GET /api/admin/bookings'>;

const TABS: Record<Query['tab'], { where: string; order: string }> = {
  recent: { where: 'true', order: 'DESC' },
  // One that was rained out is still to come, whatever its old date.
  upcoming: { where: '(start_at >= @now OR rain_check_at IS NOT NULL)', order: 'ASC' },
  pending: { where: "status = 'pending'", order: 'ASC' },
  finished: { where: "status = 'finished'", order: 'DESC' },
  all: { where: 'true', order: 'ASC' },
};

/** Each word must be somewhere in the booking. A phone number is matched by its digits alone. */
export function wordsOf(query: string): string[] {
  const folded = fold(query);
  const phone = /^(?:(?:\+?1\W*)?\(?(\d{3})\W*)?(\d{3})\W*(\d{4})$/.exec(folded);
  if (phone) return [phone.slice(1).join('')];
  return [...new Set(folded.match(/[^\s,#]+/g))].map(withStoredDate);
}

/** "11/13/2027" is stored as "2027-11-13", and "11/13" is its end. */
function withStoredDate(word: string): string {
  const [, month, day, year = ''] = /^(\d\d?)\/(\d\d?)(?:\/(\d\d|\d{4}))?$/.exec(word) ?? [];
  return month && day ? `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}` : word;
}

export function listBookings(context: Context, query: Query): Output<'GET /api/admin/bookings'> {
  const { page, pageSize } = query;
  const { where, order } = TABS[query.tab];
  const words = wordsOf(query.q);
  const filter = [where, ...words.map((_, index) => `instr(search, @${index})`)].join(' AND ');
  const params = { ...words, now: context.now(), pageSize, skipped: (page - 1) * pageSize };

  const total =
    context.db.value<number>(`SELECT count(*) FROM bookings WHERE ${filter}`, params) ?? 0;
  const bookings = selectBookings(
    context,
    `WHERE ${filter} ORDER BY start_at ${order}, rowid ${order} LIMIT @pageSize OFFSET @skipped`,
    params,
  );
  return {
    bookings: bookings.map((one) => ({ ...one, startAt: new Date(one.startAt).toISOString() })),
    total,
    pages: Math.max(Math.ceil(total / pageSize), 1),
  };
}

export function countBookings({ db, now }: Context): Output<'GET /api/admin/booking-counts'> {
  const count = (where: string, ...params: unknown[]): number =>
    db.value<number>(`SELECT count(*) FROM bookings WHERE ${where}`, ...params) ?? 0;
  return {
    total: count('true'),
    pending: count("status = 'pending'"),
    upcoming: count("status = 'confirmed' AND start_at >= ?", now()),
  };
}
