import { expect, test } from 'vitest';
import { book } from '../testing/bookings.ts';
import { testService } from '../testing/vitest.ts';

test('a time with no minutes, a pasted address and another spelling of a status are understood', async () => {
  const service = await testService();
  const booking = await book(service, { time: '4pm', email: '\u202AZoe\u0308@example.com\u202C' });
  expect(booking).toMatchObject({ time: '16:00', email: 'zoë@example.com' });
  await expect(book(service, { time: '16' })).rejects.toThrow('Choose a valid date & time.');

  const owner = await service.owner();
  const reply = await owner.patch(`/api/admin/bookings/${booking.reference}`, {
    status: ' Cancelled',
  });
  expect(reply.body.status).toBe('canceled');
});

test('a booking is found by a local phone number, or by its date as Americans write it', async () => {
  const service = await testService();
  const { reference } = await book(service, { date: '2027-12-04', phone: '919.555.0188' });
  await book(service);
  const owner = await service.owner();
  for (const q of ['555-0188', '12/4/2027', '12/04/27', 'maya 12/4']) {
    expect((await owner.get(`/api/admin/bookings?q=${q}`)).body.bookings).toMatchObject([
      { reference },
    ]);
  }
});
