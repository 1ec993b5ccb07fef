import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../shared/time.ts';
import { book } from '../testing/bookings.ts';
import { deliveredGallery, visit } from '../testing/galleries.ts';
import { testService } from '../testing/vitest.ts';
import { requireKeys } from './keys.ts';

const open = (caller, code, email?) => caller.post('/api/access', { code, email });
const statusOf = async (caller, path) => (await caller.get(path)).status;

async function guess(caller, times) {
  const statuses = [];
  for (let count = 0; count < times; count += 1)
    statuses.push((await open(caller, '000000')).status);
  return statuses;
}

test('each key opens its own level, however it is typed or pasted', async () => {
  const service = await testService();
  const { reference, accessCode, shareLink, clientLink } = await book(service);
  const keys = [
    [` ${reference.toLowerCase()}\n`, 'viewer'],
    [accessCode.replace(/.{4}/g, '$&-').toLowerCase(), 'viewer'],
    [shareLink, 'viewer'],
    [` ${clientLink} `, 'client'],
  ];
  for (const [code, level] of keys) {
    const { opened, get, path } = await visit(service, code);
    expect(opened).toMatchObject({
      level,
      booking: { reference, name: 'Maya Okafor', status: 'pending' },
    });
    expect(JSON.stringify(opened)).not.toMatch(/@example|555/);
    expect((await get(`${path}/booking`)).status).toBe(level === 'client' ? 200 : 403);
  }
});

test.each([
  ['a blank', '  ', 400, 'Enter your access code.'],
  ['a missing', undefined, 400, 'Enter your access code.'],
  ['a wrong', '000000', 401, 'Invalid access code. Double-check and try again.'],
  ['an overlong', '0'.repeat(501), 400, 'That is too long to be a code or link.'],
])('%s code is refused with its reason', async (_, code, status, message) => {
  const service = await testService();
  expect(await open(service.visitor(), code)).toMatchObject({
    status,
    body: { error: { message } },
  });
});

test('a visitor who gives 20 wrong codes is slowed, while another opens hers', async () => {
  const service = await testService();
  const booking = await book(service);
  const guesser = service.visitor();
  expect(await guess(guesser, 20)).toEqual([...Array(10).fill(401), ...Array(10).fill(429)]);
  expect((await open(guesser, booking.reference)).status).toBe(429);

  expect((await open(service.visitor(), booking.reference)).status).toBe(200);
  // The client may share the guesser's network.
  expect((await open(guesser, booking.clientLink)).status).toBe(200);

  await service.advance(15 * MINUTE);
  expect((await open(guesser, booking.reference)).status).toBe(200);
});

test('after 20 wrong guesses in a day a reference needs its email, and tells nothing without it', async () => {
  const service = await testService();
  const { reference, email, accessCode, shareLink } = await book(service);
  await guess(service.visitor(), 10);
  await guess(service.visitor(), 9);
  expect((await open(service.visitor(), reference)).status).toBe(200);
  await guess(service.visitor(), 1);
  await service.restart();

  const caller = service.visitor();
  const { body } = await open(caller, reference);
  expect(body.error.code).toBe('email-required');
  expect((await open(caller, '000000')).body).toEqual(body);
  expect((await open(caller, reference, 'a@example.com')).body).toEqual(
    (await open(caller, '000000', email)).body,
  );
  expect((await open(caller, reference, ` ${email.toUpperCase()}`)).status).toBe(200);
  for (const key of [accessCode, shareLink]) expect((await open(caller, key)).status).toBe(200);

  await service.advance(DAY);
  expect((await open(caller, reference)).status).toBe(200);
});

test('limits count guesses, not pictures: 546 load on two devices behind one address', async () => {
  const service = await testService();
  const { booking } = await deliveredGallery(service, 2);
  const headers = { 'x-forwarded-for': '198.51.100.7' };
  const scroll = async ({ request, opened }) => {
    const statuses = new Set();
    for (let count = 0; count < 546; count += 1) {
      const response = await request(opened.photos[count % 2].previews[0].url, { headers });
      await response.arrayBuffer();
      statuses.add(response.status);
    }
    return [...statuses];
  };
  const devices = [
    await visit(service, booking.shareLink),
    await visit(service, booking.clientLink),
  ];
  expect(await Promise.all(devices.map(scroll))).toEqual([[200], [200]]);
});

test('two galleries stay open in one browser, and signing out of one leaves the other', async () => {
  const service = await testService();
  const [one, other] = [await book(service), await book(service)];
  const browser = await visit(service, one.clientLink);
  await open(browser, one.reference);
  await open(browser, other.accessCode);
  const galleries = () =>
    Promise.all([one, other].map(({ id }) => statusOf(browser, `/api/visits/${id}/gallery`)));
  expect(await galleries()).toEqual([200, 200]);

  const cookie = browser.cookie();
  const { headers } = await browser.post(`${browser.path}/sign-out`);
  expect(headers.get('clear-site-data')).toBe('"cache"');
  expect(browser.cookie()).not.toContain(one.id);
  expect(await galleries()).toEqual([401, 200]);
  expect((await browser.request(`${browser.path}/gallery`, { headers: { cookie } })).status).toBe(
    401,
  );
});

test('typing the reference keeps the rights of a private link opened before', async () => {
  const service = await testService();
  const booking = await book(service);
  const client = await visit(service, booking.clientLink);
  await open(client, booking.reference);
  expect((await client.get(`${client.path}/gallery`)).body.level).toBe('client');
});

test('a reset stops the old links, code, reference, cookies and picture addresses', async () => {
  const service = await testService();
  const { booking, owner, admin } = await deliveredGallery(service, 1);
  const client = await visit(service, booking.clientLink);
  const [{ previews, originalUrl }] = client.opened.photos;
  const tag = (await client.get(previews[0].url)).headers.get('etag');
  await owner.post(`${admin}/reset-access`);

  for (const key of [
    booking.reference,
    booking.accessCode,
    booking.shareLink,
    booking.clientLink,
  ]) {
    expect((await open(service.visitor(), key)).status).toBe(401);
  }
  for (const path of [
    previews[0].url,
    originalUrl,
    client.opened.archiveUrl,
    `${client.path}/picks`,
  ]) {
    expect((await client.request(path, { headers: { 'if-none-match': tag } })).status).toBe(401);
  }
  const again = await visit(service, requireKeys(service.context, booking.id).clientLink);
  expect(await statusOf(again, previews[0].url)).toBe(200);
});

test('a visit lasts 30 days', async () => {
  const service = await testService();
  const viewer = await visit(service, (await book(service)).shareLink);
  await service.advance(30 * DAY - 1);
  expect(await statusOf(viewer, `${viewer.path}/gallery`)).toBe(200);
  await service.advance(1);
  expect(await statusOf(viewer, `${viewer.path}/gallery`)).toBe(401);
});
