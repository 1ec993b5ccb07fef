import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { addDays, DAY } from '../../shared/time.ts';
import { book, clientOf, requestFor } from '../testing/bookings.ts';
import { setContent } from '../testing/content.ts';
import { outbox } from '../testing/mail.ts';
import { testService } from '../testing/vitest.ts';
import { requireBooking, requireByReference, selectBookings } from './booking.ts';

const countOf = (service) => service.context.db.value('SELECT count(*) FROM bookings');
const onDay = (index, overrides = {}) =>
  requestFor({ date: addDays('2027-12-01', index), ...overrides });

test('a request is kept as pending, in a clean form, across a restart', async () => {
  const service = await testService();
  const { status, body } = await service.visitor().post(
    '/api/bookings',
    requestFor({
      serviceId: ' Branding',
      time: '1:30 pm',
      name: ' Zoe\u0308\r\n李 ',
      email: ' Zoe@Example.COM ',
      phone: 'ask me',
      location: 'client  location',
      instagram: '@zoe',
      notes: 'Two outfits.\nOne dog.',
    }),
  );
  expect(status).toBe(201);
  expect(body.reference).toMatch(/^[A-HJKMNP-Z2-9]{6}$/);

  await service.restart();
  expect(requireByReference(service.context, ` ${body.reference.toLowerCase()}`)).toMatchObject({
    status: 'pending',
    serviceName: 'Branding',
    durationLabel: '60–90 min',
    minutes: 90,
    time: '13:30',
    startAt: Date.parse('2027-11-13T18:30Z'),
    name: 'Zoë 李',
    email: 'zoe@example.com',
    phone: 'ask me',
    location: 'Client Location',
    instagram: '@zoe',
    notes: 'Two outfits.\nOne dog.',
  });
});

test('each bad request gets its own message and a 400, and leaves nothing behind', async () => {
  const service = await testService();
  const bad = (overrides) => requestFor(overrides);
  for (const [body, message] of [
    [bad({ time: '16:15' }), 'Please choose a :00 or :30 time.'],
    [bad({ time: '09:00' }), 'Outside hours (09:30–21:30)'],
    [bad({ time: '21:00' }), 'Outside hours (09:30–21:30)'],
    [bad({ time: '20:00', serviceId: 'events' }), 'Outside hours (09:30–21:30)'],
    [bad({ date: undefined }), 'Missing date/time'],
    [bad({ time: '' }), 'Missing date/time'],
    [bad({ date: '2028-02-30' }), 'Choose a valid date & time.'],
    [bad({ date: 20271113 }), 'Choose a valid date & time.'],
    [bad({ time: '25:00' }), 'Choose a valid date & time.'],
    [bad({ time: '13:00 PM' }), 'Choose a valid date & time.'],
    [bad({ date: '2027-10-31' }), 'Please pick a future time.'],
    [bad({ serviceId: { id: 'portraits' } }), 'Invalid package format'],
    [bad({ serviceId: 'weddings' }), 'That service is not offered. Please choose another.'],
    [{ ...bad(), details: undefined }, 'Missing contact details'],
    ...['name', 'email', 'phone', 'location'].flatMap((field) =>
      [' ', undefined, 7].map((value) => [bad({ [field]: value }), 'Missing contact details']),
    ),
    [bad({ email: 'maya at example' }), 'Please enter a valid email address.'],
    [bad({ location: 'Moon' }), 'Please choose Studio, Client Location or Outdoors.'],
    [bad({ name: 'x'.repeat(101) }), 'Please keep this to 100 characters.'],
    [bad({ notes: 'x'.repeat(4001) }), 'Please keep this to 4000 characters.'],
  ]) {
    const reply = await service.visitor().post('/api/bookings', body);
    expect([reply.status, reply.body.error?.message]).toEqual([400, message]);
  }
  expect([countOf(service), outbox(service)]).toEqual([0, []]);
});

test('twenty requests at once for neighbouring times give one booking', async () => {
  const service = await testService();
  const visitor = service.visitor();
  const replies = await Promise.all(
    Array.from({ length: 20 }, (_, index) =>
      visitor.post('/api/bookings', requestFor({ time: index % 2 ? '14:00' : '14:30' })),
    ),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([201, ...Array(19).fill(409)]);
  expect(replies.find(({ status }) => status === 409).body.error).toEqual({
    code: 'conflict',
    message: 'Conflicts with another session',
    field: 'time',
  });
  expect(countOf(service)).toBe(1);
});

test('pending and confirmed bookings hold their time; finished and canceled ones do not', async () => {
  const service = await testService();
  const answers = [];
  for (const status of ['pending', 'confirmed', 'finished', 'canceled']) {
    const { date } = await book(service, { status });
    answers.push((await service.visitor().post('/api/bookings', requestFor({ date }))).status);
  }
  expect(answers).toEqual([409, 409, 201, 201]);
});

test('a double click books once, and a retry from another network gets the same answer', async () => {
  const service = await testService();
  const visitor = service.visitor();
  const request = requestFor({ requestId: randomUUID() });
  const [first, second] = await Promise.all(
    [1, 2].map(() => visitor.post('/api/bookings', request)),
  );
  await service.restart();
  const third = await service.visitor().post('/api/bookings', request);

  expect([second.status, second.body]).toEqual([201, first.body]);
  expect([third.status, third.body]).toEqual([201, first.body]);
  expect([countOf(service), outbox(service).length]).toEqual([1, 2]);

  await (await service.owner()).post(`/api/admin/bookings/${first.body.reference}/reset-access`);
  expect((await visitor.post('/api/bookings', request)).body.clientLink).toBeNull();
});

async function lostAnswer(requestId = randomUUID()) {
  const service = await testService();
  const send = (changes) =>
    service.visitor().post('/api/bookings', {
      ...requestFor({ requestId, email: 'maya@example.com', ...changes }),
      replace: true,
    });
  const held = () => selectBookings(service.context, "WHERE status != 'canceled'");
  return { service, send, held, first: await send() };
}

test.each([
  { date: '2027-11-14' },
  { time: '16:30' },
  { email: 'mo@example.com' },
  { notes: 'A dog' },
])(
  'a request sent again with %o takes the place of the one whose answer was lost',
  async (changes) => {
    const { service, send, held, first } = await lostAnswer();
    expect((await send()).body).toEqual(first.body);

    const second = await send(changes);
    expect((await send(changes)).body).toEqual(second.body);
    expect(held()).toMatchObject([{ ...changes, reference: second.body.reference }]);
    const told = outbox(service).filter(({ text }) => text.includes('takes the place of'));
    expect(told.map(({ toOwner }) => toOwner)).toEqual([0, 1]);
  },
);

test('the earlier request stands if the new one is refused, or if the owner has accepted it', async () => {
  const { service, send, held, first } = await lostAnswer();
  const { reference } = first.body;
  expect((await send({ time: '08:00' })).status).toBe(400);
  expect(held()).toMatchObject([{ reference }]);

  await (await service.owner()).patch(`/api/admin/bookings/${reference}`, { status: 'confirmed' });
  expect((await send({ date: '2027-11-14' })).body.error.message).toContain(
    'accepted for Sat, Nov 13',
  );
  expect(held()).toMatchObject([{ reference, status: 'confirmed' }]);
});

test('a short request id replaces nothing', async () => {
  const { send, held } = await lostAnswer('1');
  await send({ date: '2027-11-14', email: 'other@example.com' });
  expect(held()).toHaveLength(2);
});

test('guessing a short request id gives away no link', async () => {
  const service = await testService();
  const [client, guesser] = [service.visitor(), service.visitor()];
  const request = requestFor({ requestId: '1' });
  const first = await client.post('/api/bookings', request);

  expect((await client.post('/api/bookings', request)).body).toEqual(first.body);
  expect((await guesser.post('/api/bookings', requestFor({ requestId: '1' }))).status).toBe(409);
  expect((await guesser.post('/api/bookings', request)).body.clientLink).toBeNull();
});

test('a visitor may have four requests open; a conflict is still a 409, and an answer frees one', async () => {
  const service = await testService();
  const visitor = service.visitor();
  const replies = [];
  for (const time of ['09:30', '11:30', '13:30', '15:30', '17:30', '19:30', '09:30']) {
    replies.push(await visitor.post('/api/bookings', requestFor({ time })));
  }
  expect(replies.map(({ status }) => status)).toEqual([201, 201, 201, 201, 429, 429, 409]);
  expect(replies[4].body.error.message).toContain('4 requests waiting for an answer');

  const owner = await service.owner();
  await owner.patch(`/api/admin/bookings/${replies[0].body.reference}`, { status: 'confirmed' });
  expect((await visitor.post('/api/bookings', onDay(0))).status).toBe(201);
});

test('an address may have four requests open, from however many visitors', async () => {
  const service = await testService();
  const statuses = [];
  for (const index of [0, 1, 2, 3, 4]) {
    const request = onDay(index, { email: index % 2 ? 'ADA@example.com' : 'ada@example.com' });
    statuses.push((await service.visitor().post('/api/bookings', request)).status);
  }
  expect(statuses).toEqual([201, 201, 201, 201, 429]);
});

test('requesting and canceling in a loop stops at eight a day', async () => {
  const service = await testService();
  const visitor = service.visitor();
  for (let round = 0; round < 8; round += 1) {
    const { body } = await visitor.post('/api/bookings', onDay(0));
    const { id } = requireByReference(service.context, body.reference);
    await (await clientOf(service, body)).post(`/api/visits/${id}/cancel`);
  }
  expect((await visitor.post('/api/bookings', onDay(0))).status).toBe(429);
  await service.advance(DAY);
  expect((await visitor.post('/api/bookings', onDay(0))).status).toBe(201);
});

test('a stale wizard is told the new price, and an existing booking keeps the old one', async () => {
  const service = await testService();
  const visitor = service.visitor();
  const where = { location: 'Outdoors', town: 'Chapel Hill' };
  const offer = async () =>
    (await visitor.get(`/api/offer?service=portraits&${new URLSearchParams(where)}`)).body;
  await setContent(service, {
    services: { portraits: { priceCents: 30000 } },
    policies: { salesTaxPercent: 10 },
  });
  const shown = await offer();
  expect(shown.quote.sums).toEqual({ subtotal: 31500, tax: 3150, total: 34650, deposit: 8663 });
  const kept = await book(service, { ...where, offer: shown.fingerprint });

  await setContent(service, {
    services: { portraits: { priceCents: 38500, minutes: 90, name: 'Headshots' } },
    policies: { salesTaxPercent: 0, depositPercent: 50 },
  });
  const stale = await visitor.post(
    '/api/bookings',
    onDay(0, { ...where, offer: shown.fingerprint }),
  );
  expect([stale.status, stale.body.error.field]).toEqual([409, 'offer']);
  expect(stale.body.error.message).toContain('$400 in all, with a deposit of $200');
  await book(service, { ...where, offer: (await offer()).fingerprint });

  expect(requireBooking(service.context, kept.id)).toMatchObject({
    serviceName: 'Portraits',
    minutes: 60,
    priceCents: 30000,
    travelFeeCents: 1500,
    depositPercent: 25,
    taxPercent: 10,
  });
});

test('the browser cannot set a price, a length or a status, nor book a retired service', async () => {
  const service = await testService();
  const forged = { priceCents: 1, minutes: 5, status: 'confirmed' };
  const { body } = await service
    .visitor()
    .post('/api/bookings', { ...requestFor(forged), ...forged });
  expect(requireByReference(service.context, body.reference)).toMatchObject({
    priceCents: null,
    minutes: 60,
    status: 'pending',
  });
  await setContent(service, { services: { events: { retired: true } } });
  await expect(book(service, { serviceId: 'events' })).rejects.toThrow('not offered');
});
