import ical from 'node-ical';
import { expect, onTestFinished, test } from 'vitest';
import { book, freeTimes } from '../testing/bookings.ts';
import { startCalendarHost } from '../testing/calendars.ts';
import { testService } from '../testing/vitest.ts';

const feedUrl = async (owner) => (await owner.get('/api/admin/booking-feed')).body.url;

test('the feed holds every booking but the canceled, with people’s text kept as text', async () => {
  const service = await testService();
  const name = `Zoë; 李, END:VEVENT ${'é'.repeat(60)}`;
  const confirmed = await book(service, { status: 'confirmed', name });
  await book(service);
  await book(service, { status: 'canceled' });

  const { body, headers } = await service.visitor().get(await feedUrl(await service.owner()));
  expect(headers.get('content-type')).toContain('text/calendar');
  expect(Object.values(ical.parseICS(body)).filter(({ type }) => type === 'VEVENT')).toMatchObject([
    { uid: `${confirmed.id}@longleaf`, summary: `${name}, Portraits`, status: 'CONFIRMED' },
    { summary: 'Request: Maya Okafor, Portraits', status: 'TENTATIVE' },
  ]);
  expect(body.split('\r\n').every((line) => Buffer.byteLength(line) <= 75)).toBe(true);
  expect(body).not.toMatch(new RegExp(`METHOD|ref=|${confirmed.reference}`));
});

test('its address lasts until she resets it', async () => {
  const service = await testService();
  const owner = await service.owner();
  const statusOf = async (url) => (await service.visitor().get(url)).status;
  expect(await statusOf('/api/feed/GUESS/bookings.ics')).toBe(404);

  const old = await feedUrl(owner);
  await service.restart();
  expect(await feedUrl(owner)).toBe(old);
  await owner.post('/api/admin/booking-feed/reset');
  expect([await statusOf(old), await statusOf(await feedUrl(owner))]).toEqual([404, 200]);
});

test('a booking that comes back through her own calendar is not in its own way', async () => {
  const service = await testService({ env: { ALLOW_PRIVATE_CALENDARS: 'true' } });
  const owner = await service.owner();
  const { reference, date } = await book(service);
  const host = await startCalendarHost((await owner.get(await feedUrl(owner))).body);
  onTestFinished(host.stop);
  expect((await owner.post('/api/admin/busy-feeds', { url: host.url })).status).toBe(201);

  for (const status of ['confirmed', 'canceled']) {
    expect((await owner.patch(`/api/admin/bookings/${reference}`, { status })).status).toBe(200);
  }
  expect(await freeTimes(service, date)).toHaveLength(23);
});
