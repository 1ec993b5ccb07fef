import { DEFAULT_RULES } from '../../shared/schedule.ts';
import { addDays } from '../../shared/time.ts';
import { requireKeys } from '../access/keys.ts';
import { requireByReference } from '../bookings/booking.ts';
import { editBooking } from '../bookings/by-owner.ts';
import { today } from '../calendar/clock.ts';

let clients = 0;

/** The body of a booking request. Anything but its own five fields goes among the details. */
export function requestFor(overrides = {}) {
  const { serviceId, date, time, requestId, offer, ...details } = {
    serviceId: 'portraits',
    date: '2027-11-13',
    time: '16:00',
    name: 'Maya Okafor',
    email: `client${++clients}@example.com`,
    phone: '919 555 0142',
    location: 'Studio',
    ...overrides,
  };
  return { serviceId, date, time, requestId, offer, details };
}

/**
 * A booking requested over HTTP by a new visitor, with its keys. It is pending unless `status` says
 * otherwise, and falls on the first empty day from twelve days on.
 */
export async function book(service, { status, ...overrides } = {}) {
  const { context } = service;
  let date = addDays(today(context), 12);
  while (context.db.value('SELECT 1 FROM bookings WHERE date = ?', date)) date = addDays(date, 1);

  const reply = await service.visitor().post('/api/bookings', requestFor({ date, ...overrides }));
  if (reply.status !== 201) throw new Error(`Booking failed: ${reply.body.error.message}`);
  const { reference } = reply.body;
  if (status) editBooking(context, reference, { status, override: false, notify: true });
  const booking = requireByReference(context, reference);
  return { ...booking, ...requireKeys(context, booking.id) };
}

/** A caller who has opened a booking by its private link, or by another `code`. */
export async function clientOf(service, booking, code = booking.clientLink) {
  const caller = service.visitor();
  const { status } = await caller.post('/api/access', { code });
  if (status !== 200) throw new Error(`The booking did not open (${status}).`);
  return caller;
}

/** The free starts of one date, as HH:MM. */
export async function freeTimes(service, date, query = {}) {
  const search = new URLSearchParams({ service: 'portraits', from: date, to: date, ...query });
  const { body } = await service.visitor().get(`/api/slots?${search}`);
  return body.slots.map(({ time }) => time);
}

export async function setRules(owner, changes) {
  const { status, body } = await owner.put('/api/admin/schedule', { ...DEFAULT_RULES, ...changes });
  if (status !== 200) throw new Error(body.error.message);
}
