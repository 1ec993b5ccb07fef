import { whereOf, type Booking, type Status } from '../../shared/booking.ts';
import { formatMoney } from '../../shared/money.ts';
import type { Context } from '../platform/context.ts';
import { whenOf } from './client-mail.ts';

const STATUS_LINES: Record<Status, string> = {
  pending: 'Set back to pending',
  confirmed: 'Confirmed',
  finished: 'Finished',
  canceled: 'Canceled',
};

/** The history says that these changed, but keeps no old value. */
const PERSONAL = {
  name: 'name',
  email: 'email address',
  phone: 'phone',
  instagram: 'Instagram',
  notes: 'notes',
  privateNotes: 'private notes',
} as const;

function amount(cents: number | null): string {
  return cents === null ? 'to be quoted' : formatMoney(cents);
}

/** A line of history for each thing that differs. With none, nothing has changed. */
export function describeChange(
  context: Context,
  before: Booking,
  after: Booking,
): { text: string; forClient: boolean }[] {
  const shift = (verb: string, show: (booking: Booking) => string): string | false =>
    show(before) !== show(after) && `${verb} from ${show(before)} to ${show(after)}`;
  const lines = [
    before.startAt !== after.startAt &&
      `Moved from ${whenOf(context, before)} to ${whenOf(context, after)}`,
    shift('Changed the session', (one) => `${one.serviceName} (${one.minutes} min)`),
    shift('Changed the price', (one) => amount(one.priceCents)),
    shift('Changed the place', whereOf),
    shift(
      'Changed travel',
      (one) => `${one.travelMiles ?? 0} miles (${amount(one.travelFeeCents)})`,
    ),
    before.status !== after.status && STATUS_LINES[after.status],
  ]
    .filter((text) => text !== false)
    .map((text) => ({ text, forClient: true }));

  const edited = Object.entries(PERSONAL)
    .filter(([field]) => before[field as keyof Booking] !== after[field as keyof Booking])
    .map(([, label]) => label);
  const text = `Edited the ${new Intl.ListFormat('en-US').format(edited)}`;
  return edited.length > 0 ? [{ text, forClient: false }, ...lines] : lines;
}
