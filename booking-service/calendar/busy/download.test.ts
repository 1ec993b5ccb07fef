import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { startCalendarHost } from '../../testing/calendars.ts';
import { isPublicAddress } from './address.ts';
import { downloadFeed, MAX_FEED_MEGABYTES, MAX_REDIRECTS } from './download.ts';

async function hosting(answer, ip?) {
  const host = await startCalendarHost(answer, ip);
  onTestFinished(() => host.stop());
  return host;
}

const download = (url, options?) =>
  downloadFeed(new URL(url), { mayConnect: () => true, ...options });

test('a name that resolves to a private address is never connected to', async () => {
  const host = await hosting('text');
  const named = host.url.replace('127.0.0.1', 'localhost');
  await expect(download(named, { mayConnect: isPublicAddress })).rejects.toThrow(/private network/);
  expect(host.requests).toBe(0);
  expect(await download(named)).toBe('text');
});

test('each redirect is checked afresh', async () => {
  const inner = await hosting('text');
  const outer = await hosting((response) => response.writeHead(302, { location: inner.url }).end());
  const mayConnect = () => outer.requests === 0;
  await expect(download(outer.url, { mayConnect })).rejects.toThrow(/private network/);
  expect([outer.requests, inner.requests]).toEqual([1, 0]);
  expect(await download(outer.url)).toBe('text');
});

test('a loop of redirects ends', async () => {
  const host = await hosting((response) => response.writeHead(301, { location: '/again' }).end());
  await expect(download(host.url)).rejects.toThrow(/redirected more than 5/);
  expect(host.requests).toBe(MAX_REDIRECTS + 1);
});

test.each([
  ['never answers', () => {}],
  ['stalls halfway', (response) => response.write('BEGIN:VCALENDAR')],
])('a server that %s is given up on', async (_how, answer) => {
  const host = await hosting(answer);
  await expect(download(host.url, { timeout: 300 })).rejects.toThrow(/took too long/);
});

test('the limit of size counts unpacked bytes', async () => {
  const packed = (bytes) => (response) =>
    response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(Buffer.alloc(bytes, 'a')));
  const limit = MAX_FEED_MEGABYTES * 1024 * 1024;
  const host = await hosting(packed(limit));
  expect((await download(host.url)).length).toBe(limit);
  host.answer = packed(limit + 1);
  await expect(download(host.url)).rejects.toThrow(/larger than 30 MB/);
});

test.each([
  [403, /asks for a sign-in/],
  [404, /no calendar at that address/],
  [503, /error \(503\)/],
])('a %i is explained', async (status, message) => {
  const host = await hosting((response) => response.writeHead(status).end());
  await expect(download(host.url)).rejects.toThrow(message);
});

test('a server that is down, or is not secure, is explained with no error code', async () => {
  const host = await startCalendarHost('text');
  await expect(download(host.url.replace('http', 'https'))).rejects.toThrow(/secure connection\.$/);
  await host.stop();
  await expect(download(host.url)).rejects.toThrow(/could not be reached\.$/);
});
