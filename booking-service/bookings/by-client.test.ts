import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../shared/time.ts';
import { book, clientOf, freeTimes } from '../testing/bookings.ts';
import { outbox } from '../testing/mail.ts';
import { START } from '../testing/service.ts';
import { testService } from '../testing/vitest.ts';

async function setUp() {
  const service = await testService();
  const booking = await book(service, { status: 'confirmed', date: '2027-11-13', time: '16:00' });
  return {
    service,
    booking,
    client: await clientOf(service, booking),
    visit: `/api/visits/${booking.id}`,
    admin: `/api/admin/bookings/${booking.reference}`,
  };
}

test('a client moves her session and keeps its reference, link and status', async () => {
  const { service, booking, client, visit } = await setUp();
  await book(service, { date: '2027-11-20', time: '10:00' });
  const move = (date, time) => client.post(`${visit}/move`, { date, time });

  expect((await move('2027-11-20', '11:00')).status).toBe(409);
  expect((await move('2027-11-20', '08:00')).body.error.message).toBe(
    'Outside hours (09:30–21:30)',
  );
  expect((await client.get(`${visit}/openings?from=2027-11-13`)).body.days[0].times).toContain(
    '16:30',
  );

  const { body } = await move('2027-11-20', '12:00');
  expect(body).toMatchObject({ reference: booking.reference, status: 'confirmed', time: '12:00' });
  expect(await freeTimes(service, '2027-11-13')).toHaveLength(23);
  expect(outbox(service).slice(-2)).toMatchObject([
    { to: booking.email, text: expect.stringContaining(booking.clientLink) },
    { toOwner: 1, subject: 'Moved by the client: Maya Okafor, Sat, Nov 20 · 12:00 PM ET' },
  ]);
});

test('a repeated move or cancellation is done once', async () => {
  const { service, client, visit } = await setUp();
  const before = outbox(service).length;
  for (const action of ['move', 'move', 'cancel', 'cancel']) {
    expect(
      (await client.post(`${visit}/${action}`, { date: '2027-11-20', time: '12:00' })).status,
    ).toBe(200);
  }
  expect(outbox(service)).toHaveLength(before + 4);
  expect(
    (await client.post(`${visit}/move`, { date: '2027-11-21', time: '12:00' })).body.error.message,
  ).toBe('This session is canceled.');
});

test('she may change it until 48 hours before, and is then told to get in touch', async () => {
  const { service, booking, client, visit } = await setUp();
  await service.advance(booking.startAt - 48 * HOUR - START);
  expect((await client.get(`${visit}/booking`)).body.canChange).toBe(true);

  await service.advance(1);
  const whyNot =
    'Your session is less than 48 hours away. Please get in touch to move or cancel it.';
  expect((await client.get(`${visit}/booking`)).body).toMatchObject({ canChange: false, whyNot });
  for (const action of ['move', 'cancel']) {
    const { status, body } = await client.post(`${visit}/${action}`, {
      date: '2027-11-20',
      time: '12:00',
    });
    expect([status, body.error.message]).toEqual([403, whyNot]);
  }
});

test('a rain check lets her choose a new time once, even after the day has gone', async () => {
  const { service, booking, client, visit, admin } = await setUp();
  const owner = await service.owner();
  await service.advance(booking.startAt - 30 * HOUR - START);
  await owner.post(`${admin}/rain-check`, { message: 'Storms all afternoon.' });
  await service.advance(10 * HOUR);
  expect(outbox(service).at(-1).text).toContain('Storms all afternoon.');

  await service.advance(DAY);
  expect((await owner.get('/api/admin/bookings?tab=upcoming')).body.total).toBe(1);
  const { body } = await client.post(`${visit}/move`, { date: '2027-11-15', time: '10:00' });
  expect(body).toMatchObject({ date: '2027-11-15', rainCheckAt: null, canChange: false });

  await owner.post(`${admin}/rain-check`);
  await owner.delete(`${admin}/rain-check`);
  expect((await client.post(`${visit}/cancel`)).status).toBe(403);
});

test('a sixth move in a day is refused', async () => {
  const { client, visit } = await setUp();
  const statuses = [];
  for (const day of [14, 15, 16, 17, 18, 19]) {
    statuses.push(
      (await client.post(`${visit}/move`, { date: `2027-11-${day}`, time: '12:00' })).status,
    );
  }
  expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
});

test('she reads her own history, but nothing of private notes or overrides', async () => {
  const { service, client, visit, admin } = await setUp();
  await (
    await service.owner()
  ).patch(admin, { privateNotes: 'Always late.', time: '07:00', override: true });
  const { body } = await client.get(`${visit}/booking`);
  expect(body.history.map(({ text }) => text.split(' ')[0])).toEqual([
    'Moved',
    'Confirmed',
    'Requested',
  ]);
  expect(JSON.stringify([body, outbox(service)])).not.toMatch(/Always late|private notes|Overrode/);
});

test('a reference or another client’s link can neither read nor change a booking', async () => {
  const { service, booking, visit } = await setUp();
  const viewer = await clientOf(service, booking, booking.reference);
  const other = await clientOf(service, await book(service));
  for (const [caller, status] of [
    [viewer, 403],
    [other, 401],
  ]) {
    expect((await caller.get(`${visit}/booking`)).status).toBe(status);
    expect((await caller.post(`${visit}/cancel`)).status).toBe(status);
  }
});

test('“Send me my link” answers alike for anyone, and mails a client all of her links', async () => {
  const { service, booking } = await setUp();
  const second = await book(service, { email: booking.email });
  const before = outbox(service).length;
  for (const email of ['nobody@example.com', ` ${booking.email.toUpperCase()}`]) {
    const { status, body } = await service.visitor().post('/api/send-link', { email });
    expect([status, body]).toEqual([200, {}]);
  }
  await service.settle();
  const mails = outbox(service).slice(before);
  expect(mails.map(({ to }) => to)).toEqual([booking.email]);
  expect(mails[0].text).toContain(booking.clientLink);
  expect(mails[0].text).toContain(second.clientLink);
});

test('an address is sent its link three times a day, and a visitor may ask five times an hour', async () => {
  const { service, booking } = await setUp();
  const before = outbox(service).length;
  const visitor = service.visitor();
  const statuses = [];
  for (let ask = 0; ask < 6; ask += 1) {
    statuses.push((await visitor.post('/api/send-link', { email: booking.email })).status);
  }
  await service.settle();
  expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
  expect(outbox(service)).toHaveLength(before + 3);
});
