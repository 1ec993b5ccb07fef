import { expect, test } from 'vitest';
import { HOUR } from '../../shared/time.ts';
import { book, clientOf, freeTimes, requestFor } from '../testing/bookings.ts';
import { outbox } from '../testing/mail.ts';
import { START } from '../testing/service.ts';
import { testService } from '../testing/vitest.ts';

async function setUp() {
  const service = await testService();
  const owner = await service.owner();
  const address = ({ reference }) => `/api/admin/bookings/${reference}`;
  const read = async (booking) => (await owner.get(address(booking))).body;
  return {
    service,
    owner,
    address,
    read,
    edit: (booking, changes) => owner.patch(address(booking), changes),
    enter: (overrides, choices = {}) =>
      owner.post('/api/admin/bookings', { ...requestFor(overrides), ...choices }),
    history: async (booking) =>
      (await read(booking)).history.map(({ actor, text }) => `${actor}: ${text}`),
  };
}

test('any status follows any other with its time stamp, and the same status does nothing', async () => {
  const { service, edit, history } = await setUp();
  const booking = await book(service);
  let now = START;
  for (const status of ['canceled', 'finished', 'confirmed']) {
    await service.advance(HOUR);
    now += HOUR;
    expect((await edit(booking, { status })).body).toMatchObject({
      status,
      [`${status}At`]: now,
      updatedAt: now,
    });
  }
  const mails = outbox(service).length;
  await service.advance(HOUR);
  expect((await edit(booking, { status: 'confirmed' })).body).toMatchObject({
    confirmedAt: now,
    updatedAt: now,
  });
  expect(outbox(service)).toHaveLength(mails);

  expect((await edit(booking, { status: 'pending' })).body.status).toBe('pending');
  expect((await edit(booking, { status: 'paid' })).status).toBe(400);
  expect((await edit({ reference: 'ZZZZZZ' }, { status: 'pending' })).status).toBe(404);
  expect(await history(booking)).toEqual([
    'owner: Set back to pending',
    'owner: Confirmed',
    'owner: Finished',
    'owner: Canceled',
    'client: Requested',
  ]);
});

test('a canceled booking is not revived into a time that has since been taken', async () => {
  const { service, edit, read } = await setUp();
  const first = await book(service, { status: 'canceled' });
  await book(service, { date: first.date, time: '16:30' });
  for (const status of ['pending', 'confirmed']) {
    const { status: code, body } = await edit(first, { status });
    expect([code, body.error.message]).toEqual([
      409,
      expect.stringContaining('Conflicts with another session'),
    ]);
  }
  expect((await read(first)).booking.status).toBe('canceled');
  expect((await edit(first, { status: 'finished' })).status).toBe(200);
});

test('a request can still be confirmed after its time, or after she closed its day', async () => {
  const { service, owner, edit } = await setUp();
  const [late, closed] = [await book(service, { date: '2027-11-01' }), await book(service)];
  await owner.post('/api/admin/special-days', { firstDate: closed.date });
  await service.advance(12 * HOUR);
  expect((await edit(late, { status: 'confirmed' })).status).toBe(200);
  expect((await edit(closed, { status: 'confirmed' })).status).toBe(200);
});

test('only a canceled booking can be deleted', async () => {
  const { service, owner, address, edit } = await setUp();
  const booking = await book(service);
  expect((await owner.delete(address(booking))).body.error.message).toBe(
    'Only canceled bookings can be deleted.',
  );
  await edit(booking, { status: 'canceled' });
  expect((await owner.delete(address(booking))).status).toBe(200);
  expect((await owner.get(address(booking))).status).toBe(404);
  expect((await service.visitor().post('/api/access', { code: booking.clientLink })).status).toBe(
    401,
  );
});

test('breaking rules takes an override, and the refusal names every one', async () => {
  const { service, enter, history } = await setUp();
  const other = await book(service, { date: '2027-11-13', time: '09:30' });
  const refused = await enter({ time: '08:45' });
  expect([refused.status, refused.body.error.field]).toEqual([409, 'override']);
  expect(refused.body.error.message).toBe(
    `Not on :00 or :30. Outside hours (09:30–21:30). Conflicts with another session: Maya Okafor, 9:30 AM (${other.reference}).`,
  );
  const { body } = await enter({ time: '08:45' }, { override: true });
  expect(await history(body)).toEqual([
    'owner: Overrode half-hour starts, opening hours, another session',
    'owner: Entered by hand as confirmed',
  ]);
});

test('a past shoot needs only a name, is finished, and mails nobody', async () => {
  const { service, owner, enter, read } = await setUp();
  const { body } = await owner.post('/api/admin/bookings', {
    serviceId: 'branding',
    date: '2026-05-02',
    time: '07:10',
    details: { name: 'Oak City Bakery' },
  });
  expect((await read(body)).booking).toMatchObject({
    status: 'finished',
    email: '',
    location: 'Studio',
  });
  expect((await enter({ date: '2026-05-03' }, { status: 'confirmed' })).status).toBe(201);
  expect((await enter({}, { notify: false })).status).toBe(201);
  expect((await enter({ date: '2027-11-14', email: '' })).status).toBe(201);
  expect((await enter({ email: 'nope' })).body.error.message).toBe(
    'Please enter a valid email address.',
  );
  expect(outbox(service)).toEqual([]);
});

test('a move frees the old time, and is not in its own way', async () => {
  const { service, owner, address, edit, history } = await setUp();
  const booking = await book(service, { date: '2027-11-13', time: '14:00' });
  const { days } = (await owner.get(`${address(booking)}/openings?from=2027-11-13&to=2027-11-13`))
    .body;
  expect(days[0].times).toHaveLength(23);

  expect((await edit(booking, { time: '14:30' })).status).toBe(200);
  expect((await freeTimes(service, '2027-11-13')).join()).toContain('12:30,16:30');
  expect((await edit(booking, { date: '2027-10-13' })).body.error.message).toBe('In the past.');
  expect(await history(booking)).toContain(
    'owner: Moved from Sat, Nov 13 · 2:00 PM ET to Sat, Nov 13 · 2:30 PM ET',
  );
});

test('a longer session or a farther place is checked again, but a note is not', async () => {
  const { service, edit } = await setUp();
  const booking = await book(service, { date: '2027-11-13', time: '10:00' });
  await book(service, { date: '2027-11-13', time: '12:00' });
  const away = { details: { location: 'Outdoors', town: 'Boone' } };
  for (const changes of [{ minutes: 91 }, { serviceId: 'events' }, away]) {
    expect((await edit(booking, changes)).status).toBe(409);
  }
  expect((await edit(booking, { minutes: 1441 })).status).toBe(400);
  expect((await edit(booking, { ...away, override: true })).status).toBe(200);
  expect((await edit(booking, { privateNotes: 'Bring the reflector.' })).body).toMatchObject({
    privateNotes: 'Bring the reflector.',
    town: 'Boone',
    name: 'Maya Okafor',
  });
});

test('corrected miles set the fee, and stand until the place changes', async () => {
  const { service, edit } = await setUp();
  const booking = await book(service, { location: 'Outdoors', town: 'Chapel Hill' });
  expect((await edit(booking, { travelMiles: 40.6 })).body).toMatchObject({
    travelMiles: 41,
    travelFeeCents: 2500,
  });

  const form = (town) => ({
    travelMiles: 41,
    details: { location: 'Outdoors', town, address: 'The arboretum' },
  });
  expect((await edit(booking, form('Chapel Hill'))).body.travelFeeCents).toBe(2500);
  expect((await edit(booking, form('chapel hill, NC'))).body.travelFeeCents).toBe(2500);
  expect((await edit(booking, form('Cary'))).body.travelFeeCents).toBe(0);
  expect((await edit(booking, { details: { location: 'Studio' } })).body).toMatchObject({
    place: null,
    address: '',
    travelMiles: null,
  });
});

test('resetting access ends the old link, code, reference and visit', async () => {
  const { service, owner, address, read } = await setUp();
  const booking = await book(service);
  const client = await clientOf(service, booking);
  await owner.post(`${address(booking)}/reset-access`);

  expect((await client.get(`/api/visits/${booking.id}/booking`)).status).toBe(401);
  for (const code of [
    booking.clientLink,
    booking.shareLink,
    booking.accessCode,
    booking.reference,
  ]) {
    expect((await service.visitor().post('/api/access', { code })).status).toBe(401);
  }
  await owner.post(`${address(booking)}/send-link`);
  const { keys } = await read(booking);
  expect(outbox(service).at(-1).text).toContain(keys.clientLink);
  await clientOf(service, keys);
});

test('an address added to a confirmed booking gets the confirmation and the invite', async () => {
  const { service, enter, edit } = await setUp();
  const { body } = await enter({ email: '' });
  await edit(body, { details: { email: 'maya@example.com' } });
  expect(outbox(service)).toMatchObject([{ to: 'maya@example.com', inviteMethod: 'REQUEST' }]);
  await clientOf(service, body, body.reference);
});

test('correcting a mistyped address shuts out whoever had it, and sends the client her link', async () => {
  const { service, edit, read } = await setUp();
  const booking = await book(service, { email: 'maia@example.com' });
  await edit(booking, { details: { email: 'maya@example.com' } });
  await expect(clientOf(service, booking)).rejects.toThrow('401');
  expect(outbox(service).at(-1)).toMatchObject({
    to: 'maya@example.com',
    text: expect.stringContaining((await read(booking)).keys.clientLink),
  });
});
