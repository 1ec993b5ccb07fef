import { expect, test } from 'vitest';
import { requireKeys } from './access/keys.ts';
import { book } from './testing/bookings.ts';
import { entries, fillPath } from './testing/contract.ts';
import { OWNER } from './testing/service.ts';
import { testService } from './testing/vitest.ts';

const GUARDED = ['viewer', 'client', 'owner'];

test('every guarded entry refuses no key, a lesser key, and the key to another booking', async () => {
  const service = await testService();
  const [hers, other] = [await book(service), await book(service)];
  async function holderOf(code) {
    const caller = service.visitor();
    expect((await caller.post('/api/access', { code })).status).toBe(200);
    return caller.cookie();
  }
  const client = await holderOf(requireKeys(service.context, hers.id).clientLink);
  const stranger = await holderOf(requireKeys(service.context, other.id).clientLink);
  const cookies = [
    { cookie: '', rank: -1 },
    { cookie: stranger, rank: -1 },
    { cookie: stranger.replace(other.id, hers.id), rank: -1 },
    { cookie: client.replace(/^[^=]+/, 'owner'), rank: -1 },
    { cookie: await holderOf(hers.reference), rank: 0 },
    { cookie: client, rank: 1 },
  ];

  const admitted = [];
  for (const { call, method, path, access } of entries.filter((entry) =>
    GUARDED.includes(entry.access),
  )) {
    const address = fillPath(
      path,
      (name) => ({ bookingId: hers.id, reference: hers.reference })[name] ?? '1',
    );
    for (const { cookie, rank } of cookies.filter((each) => each.rank < GUARDED.indexOf(access))) {
      const { status } = await fetch(service.url + address, { method, headers: { cookie } });
      if (status !== 401 && status !== 403) admitted.push({ call, method, rank, status });
    }
  }
  expect(admitted).toEqual([]);
});

test('an address tells who may call it', () => {
  const open = entries.filter(
    ({ path, access }) => path.startsWith('/api/admin/') && access !== 'owner',
  );
  expect(open.map(({ path }) => path.slice('/api/admin/'.length)).sort()).toEqual([
    'dev-bypass',
    'login',
    'logout',
    'session',
    'setup',
  ]);
  const visits = entries.filter(({ access }) => access === 'viewer' || access === 'client');
  expect(visits.filter(({ path }) => !path.startsWith('/api/visits/:bookingId'))).toEqual([]);
});

test('an https site refuses a write from a plain http page of the same host', async () => {
  const service = await testService();
  const secure = service.url.replace('http:', 'https:');
  await service.restart({ SITE_URL: secure });
  const statusFrom = async (origin) =>
    (await fetch(`${service.url}/api/admin/logout`, { method: 'POST', headers: { origin } }))
      .status;
  expect([await statusFrom(service.url), await statusFrom(secure)]).toEqual([403, 200]);
});

test('a write from another site is refused, even with her cookie', async () => {
  const service = await testService();
  const owner = await service.owner();
  const from = (origin) =>
    owner.request('/api/admin/login', {
      method: 'POST',
      headers: { origin },
      body: JSON.stringify(OWNER),
    });
  expect((await from('https://other.example')).status).toBe(403);
  expect((await from('null')).status).toBe(403);
  expect((await from(service.url)).status).toBe(200);
});

test.each(
  [
    ['POST', '/api/bookings', '{"serviceId":', 400, 'The request is not valid JSON.'],
    [
      'POST',
      '/api/bookings',
      `"${'x'.repeat(64 * 1024 - 1)}"`,
      413,
      'The request is over the limit of 64 KB.',
    ],
    [
      'POST',
      '/api/webhooks/stripe',
      'x'.repeat(1024 * 1024 + 1),
      413,
      'The request is over the limit of 1024 KB.',
    ],
    ['GET', '/api/visits/%E0%A4%A/photos/1/400', undefined, 400, 'The request could not be read.'],
    ['GET', '/api/nowhere', undefined, 404, 'No route matches this address.'],
    ['DELETE', '/api/health', undefined, 405, 'This address does not take DELETE.'],
  ].map(([method, path, body, status, message]) => ({ method, path, body, status, message })),
)(
  '$method $path is answered $status: $message',
  async ({ method, path, body, status, message }) => {
    const response = await (await testService()).visitor().request(path, { method, body });
    expect([response.status, (await response.json()).error.message]).toEqual([status, message]);
  },
);

test('every reply carries the security headers', async () => {
  const { headers } = await (await testService()).visitor().get('/api/health');
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'strict-origin',
    'cache-control': 'no-store',
  });
});
