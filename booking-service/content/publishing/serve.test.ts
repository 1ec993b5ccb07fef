import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestService } from '../../testing/service.ts';

let service;
beforeAll(async () => (service = await startTestService({ site: true })));
afterAll(() => service.stop());

const request = (address, options?) => service.visitor().request(address, options);

test.each(['br', 'gzip', 'identity'])('a page comes as the same text in %s', async (encoding) => {
  const response = await request('/faq', { headers: { 'accept-encoding': encoding } });
  expect(response.headers.get('content-encoding') ?? 'identity').toBe(encoding);
  expect(response.headers.get('content-type')).toBe('text/html; charset=utf-8');
  expect(response.headers.get('vary')).toBe('Accept-Encoding');
  expect(await response.text()).toContain('25% non-refundable deposit');
});

test('a page is checked at each visit, and a script is kept for good', async () => {
  const page = await request('/admin');
  expect(page.headers.get('cache-control')).toBe('no-cache');
  const headers = { 'if-none-match': page.headers.get('etag'), 'cache-control': 'max-age=0' };
  expect((await request('/admin', { headers })).status).toBe(304);

  const script = await request((await page.text()).match(/\/_astro\/[^"]+\.js/)[0]);
  expect(script.headers.get('cache-control')).toContain('immutable');
  expect(script.headers.get('content-type')).toContain('javascript');
});

test.each([
  ['/faq/', '/faq'],
  ['/FAQ', '/faq'],
  ['/index.html', '/'],
  ['/booking.html?service=events', '/booking?service=events'],
])('%s leads to %s', async (from, to) => {
  const response = await request(from);
  expect([response.status, response.headers.get('location')]).toEqual([301, to]);
});

test('private pages are not indexed, and every admin address gets the admin', async () => {
  const admin = await (await request('/admin')).text();
  expect(await (await request('/admin/bookings/ABC234')).text()).toBe(admin);
  for (const address of ['/admin/login', '/client-gallery', '/client-portal']) {
    expect((await request(address)).headers.get('x-robots-tag')).toContain('noindex');
  }
  expect((await request('/')).headers.get('x-robots-tag')).toBeNull();
});

test.each([
  '/nothing',
  '/404',
  '/%E0%A4',
  '/%00',
  '//example.com/',
  '/faq.html.br',
  '/_astro/',
  '/_astro/..%2F..%2Fsecret',
  '/pictures/none/400.avif',
])('%s gets the 404 page', async (address) => {
  const response = await request(service.url + address);
  expect(response.status).toBe(404);
  expect(await response.text()).toMatch(/<html.*404/s);
});

test('a write to a page gets the 405 page', async () => {
  const response = await request('/faq', { method: 'POST' });
  expect([response.status, response.headers.get('allow')]).toEqual([405, 'GET, HEAD']);
  expect(await response.text()).toMatch(/<html.*405/s);
});
