import { expect, test } from 'vitest';
import { DAY } from '../../shared/time.ts';
import { book } from '../testing/bookings.ts';
import { deliveredGallery, visit } from '../testing/galleries.ts';
import { paymentService } from '../testing/payments.ts';

test('each thing that waits for her is listed, and leaves the list once it is done', async () => {
  const { service, owner, payable } = await paymentService();
  const today = async () => (await owner.get('/api/admin/today')).body;
  const names = (tasks) => tasks.first.map(({ name }) => name);

  await book(service, { name: 'Asking', date: '2027-12-20' });
  const unpaid = await payable({ name: 'Unpaid' });
  await unpaid.record('40');
  const unpriced = await payable({ name: 'Unpriced' });
  await unpriced.quote({ price: '' });
  await (await payable({ name: 'Generous' })).record('410');
  await service.visitor().post('/api/inquiries', {
    name: 'Ida',
    email: 'ida@example.com',
    message: 'Are you free in May?',
  });

  const before = await today();
  expect([before.requests, before.unpriced, before.deposits, before.galleries].map(names)).toEqual([
    ['Asking'],
    ['Unpriced'],
    ['Unpaid'],
    [],
  ]);
  expect(before.deposits.first[0].cents).toBe(6000);
  expect(before).toMatchObject({
    inquiries: 1,
    failedMail: 0,
    decisions: [{ name: 'Generous', cents: 1000 }],
  });

  await unpaid.record('60');
  await unpriced.quote({ price: '200' });
  expect(names((await today()).deposits)).toEqual(['Unpriced']);

  const { booking, photos } = await deliveredGallery(service, 1, {
    stage: 'proofing',
    name: 'Picker',
  });
  const client = await visit(service, booking.clientLink);
  await client.patch(`${client.path}/marks/${photos[0].id}`, { favorite: true });
  await client.post(`${client.path}/picks`);
  await service.advance(20 * DAY);
  const after = await today();
  expect(after.balances.first).toMatchObject([{ name: 'Unpaid', cents: 30000 }]);
  expect(names(after.picks)).toEqual(['Picker']);
  expect(names(after.galleries)).toEqual(['Unpaid', 'Unpriced', 'Generous']);
});

test('a session that was never priced is still put to her after its date', async () => {
  const { service, owner, payable } = await paymentService();
  await (await payable({ name: 'Unpriced' })).quote({ price: '' });
  await service.advance(20 * DAY);
  expect((await owner.get('/api/admin/today')).body.unpriced.first).toMatchObject([
    { name: 'Unpriced' },
  ]);
});

test('the chart counts sessions in their month, and income when it moved, less refunds', async () => {
  const { owner, payable, refund } = await paymentService();
  const december = await payable({ date: '2027-12-31', time: '20:00' });
  await december.record('100', { date: '2027-10-31' });
  await refund((await december.money()).ledger[0], '25.50');
  await payable({ status: 'canceled' });

  const { year, months } = (await owner.get('/api/admin/months')).body;
  expect([year, months.length]).toEqual([2027, 12]);
  expect(months.slice(9)).toEqual([
    { month: '2027-10', bookings: 0, cents: 10000 },
    { month: '2027-11', bookings: 0, cents: -2550 },
    { month: '2027-12', bookings: 1, cents: 0 },
  ]);
  expect((await owner.get('/api/admin/months?year=2028')).body.months[0].bookings).toBe(0);
  expect((await owner.get('/api/admin/months?year=soon')).status).toBe(400);
});
