import { expect, test } from 'vitest';
import { book, freeTimes } from '../testing/bookings.ts';
import { testService } from '../testing/vitest.ts';
import { requireBooking } from './booking.ts';

test('after TIME_ZONE is corrected, a booking still holds the time of day that was agreed', async () => {
  const service = await testService();
  const { id, date } = await book(service, {
    date: '2027-11-13',
    time: '16:00',
    status: 'confirmed',
  });
  const free = await freeTimes(service, date);

  await service.restart({ TIME_ZONE: 'America/Los_Angeles' });
  expect(await freeTimes(service, date)).toEqual(free);
  expect(requireBooking(service.context, id).startAt).toBe(Date.parse('2027-11-13T16:00-08:00'));
});
