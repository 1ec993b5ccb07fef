import { expect, test } from 'vitest';
import { DAY } from '../../shared/time.ts';
import { book } from '../testing/bookings.ts';
import { testService } from '../testing/vitest.ts';
import { insertBooking, updateBooking } from './booking.ts';

async function setUp() {
  const service = await testService();
  const owner = await service.owner();
  const list = async (query) =>
    (await owner.get(`/api/admin/bookings?${new URLSearchParams(query)}`)).body;
  const names = async (query) => (await list(query)).bookings.map(({ name }) => name);
  return { service, owner, list, names };
}

test('each tab has its own bookings and order, and the counts agree', async () => {
  const { service, owner, list, names } = await setUp();
  await book(service, { name: 'C', date: '2027-11-13', status: 'confirmed' });
  await book(service, { name: 'D', date: '2027-11-14' });
  await book(service, { name: 'A', date: '2027-11-02', status: 'finished' });
  await book(service, { name: 'B', date: '2027-11-03', status: 'finished' });
  await service.advance(4 * DAY);

  const orders = [];
  for (const tab of ['upcoming', 'finished', 'all', 'recent', 'pending'])
    orders.push((await names({ tab })).join(''));
  expect(orders).toEqual(['CD', 'BA', 'ABCD', 'DCBA', 'D']);
  expect((await list({ tab: 'upcoming' })).bookings[0]).toMatchObject({
    status: 'confirmed',
    date: '2027-11-13',
    time: '16:00',
    startAt: '2027-11-13T21:00:00.000Z',
  });
  expect((await owner.get('/api/admin/booking-counts')).body).toEqual({
    total: 4,
    pending: 1,
    upcoming: 1,
  });
});

test('a search forgives case, accents, word order and the form of a phone number', async () => {
  const { service, names } = await setUp();
  const name = 'José O’Neil-Søby';
  const { id, reference } = await book(service, {
    name,
    email: 'jo_n@example.org',
    phone: '(828) 555-0199',
    location: 'Outdoors',
    town: '28801',
    notes: '100% candid',
  });
  await book(service);
  const queries = [
    'JOSE',
    'soby  josé',
    "o'neil",
    reference.toLowerCase(),
    'Jo_N@',
    '+1 828.555.0199',
    'asheville',
    '%',
    '_',
  ];
  for (const q of queries) expect(await names({ q }), q).toEqual([name]);
  for (const q of ['jose maya', "' OR 1=1 --", '*']) expect(await names({ q }), q).toEqual([]);

  updateBooking(service.context, id, { name: 'Ada', privateNotes: 'Met at the fair' });
  expect([await names({ q: 'jose' }), await names({ q: 'fair' })]).toEqual([[], ['Ada']]);
});

test('pages reach every one of 2,100 bookings once, and counts stay exact', async () => {
  const { service, owner, list, names } = await setUp();
  const first = await book(service, { status: 'finished' });
  service.context.db.transaction(() => {
    for (let index = 1; index < 2100; index += 1) {
      insertBooking(service.context, {
        ...first,
        id: `id${index}`,
        reference: `R${index}`,
        name: `Client no${index}x`,
      });
    }
  });
  const seen = new Set();
  for (const page of [1, 2, 3, 4, 5]) {
    for (const name of await names({ page, pageSize: 500 })) seen.add(name);
  }
  expect(seen.size).toBe(2100);
  expect(await list({ page: 6, pageSize: 500 })).toEqual({ bookings: [], total: 2100, pages: 5 });
  expect(await names({ q: 'no7x' })).toEqual(['Client no7x']);
  expect((await owner.get('/api/admin/booking-counts')).body.total).toBe(2100);
  expect((await owner.get('/api/admin/bookings?pageSize=501')).status).toBe(400);
});
