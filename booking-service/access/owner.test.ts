import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../shared/time.ts';
import { OWNER } from '../testing/service.ts';
import { testService } from '../testing/vitest.ts';
import { createSetupLink } from './owner.ts';

const NO_OWNER = { ADMIN_EMAIL: '', ADMIN_PASSWORD: '' };
const signedInAs = async (caller) => (await caller.get('/api/admin/session')).body.email;
const signIn = (caller, changes = {}) => caller.post('/api/admin/login', { ...OWNER, ...changes });

test('the set-up link makes the owner once, and signs her in', async () => {
  const service = await testService({ env: NO_OWNER });
  const token = new URL(createSetupLink(service.context)).hash.slice(1);
  const setUp = (caller, changes) =>
    caller.post('/api/admin/setup', { token, ...OWNER, ...changes });

  expect((await setUp(service.visitor(), { token: 'wrong' })).status).toBe(403);
  expect((await setUp(service.visitor(), { password: 'short' })).body.error.field).toBe('password');

  const owner = service.visitor();
  expect((await setUp(owner, {})).status).toBe(200);
  expect(await signedInAs(owner)).toBe(OWNER.email);
  expect((await setUp(service.visitor(), { email: 'other@example.com' })).status).toBe(403);
  expect(createSetupLink(service.context)).toBeNull();
});

test('sign-in forgives case and spaces in the address, and sets a guarded cookie', async () => {
  const service = await testService({ env: { SITE_URL: 'https://photos.example' } });
  const reply = await signIn(service.visitor(), { email: '  Owner@Example.COM ' });
  expect(reply.status).toBe(200);
  expect(reply.headers.get('set-cookie')).toMatch(/HttpOnly; Secure; SameSite=Lax/);
});

test.each([
  [{ email: '' }, 'Enter email and password.'],
  [{ password: '' }, 'Enter email and password.'],
  [{ email: 'owner' }, 'Please enter a valid email address.'],
  [{ password: 'wrong' }, 'Invalid email or password.'],
  [{ email: 'stranger@example.com' }, 'Invalid email or password.'],
])('signing in with %o says: %s', async (changes, message) => {
  const caller = (await testService()).visitor();
  expect((await signIn(caller, changes)).body.error.message).toBe(message);
  expect(await signedInAs(caller)).toBeNull();
});

test('ten wrong passwords slow that visitor for a while, and nobody else', async () => {
  const service = await testService();
  const guesser = service.visitor();
  const replies = await Promise.all(
    Array.from({ length: 11 }, () => signIn(guesser, { password: 'x' })),
  );
  expect(replies.filter((reply) => reply.status === 429)).toHaveLength(1);
  expect((await signIn(guesser)).body.error.message).toBe(
    'Too many attempts. Try again in a few minutes.',
  );
  expect((await signIn(service.visitor())).status).toBe(200);

  await service.advance(15 * MINUTE);
  expect((await signIn(guesser)).status).toBe(200);
});

test('a hundred wrong passwords from all visitors pause sign-in for an hour, but not on her own browsers', async () => {
  const service = await testService();
  const [owner, laptop] = [await service.owner(), await service.owner()];
  await signedInAs(laptop);
  await laptop.post('/api/admin/logout');
  for (let tries = 0; tries < 100; tries++) {
    expect((await signIn(service.visitor(), { password: 'x' })).status).toBe(401);
  }
  expect((await signIn(laptop)).status).toBe(200);
  expect((await signIn(service.visitor())).status).toBe(429);
  expect(await signedInAs(owner)).toBe(OWNER.email);

  await service.advance(60 * MINUTE);
  expect((await signIn(service.visitor())).status).toBe(200);
});

test('a browser of her own gets ten tries like any other', async () => {
  const laptop = await (await testService()).owner();
  await signedInAs(laptop);
  for (let tries = 0; tries < 10; tries++) await signIn(laptop, { password: 'x' });
  expect((await signIn(laptop)).status).toBe(429);
});

test('a copied cookie dies at sign-out, and any cookie after thirty days', async () => {
  const service = await testService();
  const [phone, laptop] = [await service.owner(), await service.owner()];
  const headers = { cookie: phone.cookie() };
  await phone.post('/api/admin/logout');
  expect((await (await phone.request('/api/admin/session', { headers })).json()).email).toBeNull();

  expect(await signedInAs(laptop)).toBe(OWNER.email);
  await service.advance(30 * DAY);
  expect(await signedInAs(laptop)).toBeNull();
});

test('a new password signs out her other devices and outlasts a restart', async () => {
  const service = await testService();
  const [phone, laptop] = [await service.owner(), await service.owner()];
  const password = 'a heron in the marsh';
  expect((await phone.put('/api/admin/password', { current: 'no', password })).status).toBe(400);
  await phone.put('/api/admin/password', { current: OWNER.password, password });
  expect([await signedInAs(phone), await signedInAs(laptop)]).toEqual([OWNER.email, null]);

  await service.restart();
  expect((await signIn(laptop)).status).toBe(401);
  expect((await signIn(laptop, { password })).status).toBe(200);

  await service.restart({ ADMIN_PASSWORD: 'changed in the settings' });
  expect((await signIn(laptop, { password: 'changed in the settings' })).status).toBe(200);
});

test('the dev bypass needs development, a token and a direct local connection', async () => {
  const service = await testService({ env: { DEV_ADMIN_TOKEN: 'open', TRUST_PROXY: '0' } });
  const bypass = (token, headers = {}) =>
    fetch(`${service.url}/api/admin/dev-bypass`, {
      method: 'POST',
      headers,
      body: JSON.stringify({ token }),
    });
  const refusal = await bypass('open');
  expect(refusal.status).toBe(403);
  expect((await refusal.json()).error.message).toMatch(/^Dev bypass is disabled\./);

  await service.restart({ NODE_ENV: 'development' });
  expect((await bypass('open', { 'x-forwarded-for': '198.18.0.1' })).status).toBe(403);
  expect((await (await bypass('shut')).json()).error.message).toBe('Invalid dev bypass token.');
  expect((await bypass('open')).headers.get('set-cookie')).toMatch(/^owner=/);
});
