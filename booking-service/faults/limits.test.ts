import fs from 'node:fs';
import { gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from 'vitest';
import { MAX_NAME_LENGTH, MAX_PHOTO_BYTES } from '../../shared/photo.ts';
import { addDays } from '../../shared/time.ts';
import { MAX_FEED_MEGABYTES } from '../calendar/busy/download.ts';
import { MAX_RANGE_DAYS } from '../calendar/free-times.ts';
import { KINDS } from '../content/editor/kinds.ts';
import { sharp } from '../images/sharp.ts';
import { MAX_JSON_BYTES } from '../platform/http.ts';
import { book } from '../testing/bookings.ts';
import { calendar, event, startCalendarHost } from '../testing/calendars.ts';
import { entries, fillPath } from '../testing/contract.ts';
import { pastEachEdge } from '../testing/edges.ts';
import { claiming, tus, upload } from '../testing/photos.ts';
import { startLongleaf } from '../testing/process.ts';
import { OWNER, startTestService } from '../testing/service.ts';

const MB = 1024 * 1024;
const TODAY = new Date().toISOString().slice(0, 10);

let prepared, service, owner, booking;

beforeAll(async () => {
  // The real process starts on a data folder that already holds its site and one booking.
  prepared = await startTestService({ site: true, now: Date.now() });
  booking = await book(prepared, { status: 'confirmed' });
  await prepared.halt();
  service = await startLongleaf({
    ...prepared.settings,
    NODE_OPTIONS: '--max-old-space-size=192',
    ALLOW_PRIVATE_CALENDARS: 'true',
    MAX_DOWNLOAD_MB: '1',
  });
  owner = service.visitor();
  await owner.post('/api/admin/login', OWNER);
}, 600_000);

afterEach(async () => {
  expect((await owner.get('/api/health')).status).toBe(200);
  if (process.platform !== 'linux') return;
  const status = fs.readFileSync(`/proc/${service.pid}/status`, 'utf8');
  expect(Number(/VmHWM:\s*(\d+)/.exec(status)[1]) * 1024).toBeLessThan(400e6);
});

afterAll(async () => {
  await service?.stop();
  await prepared?.stop();
});

function addressOf(path) {
  const known = { bookingId: booking.id, reference: booking.reference, type: 'faq' };
  return fillPath(path, (name) => known[name] ?? '1');
}

function send(method, path, input) {
  return method === 'GET'
    ? owner.get(`${addressOf(path)}?${new URLSearchParams(input)}`)
    : owner[method.toLowerCase()](addressOf(path), input);
}

async function refusalOf(response) {
  return [response.status, (await response.json()).error.message];
}

const withInput = entries.filter(({ input }) => input);

test.each(
  withInput.flatMap((entry) =>
    [...pastEachEdge(entry.input)].map((edge) => [entry.call, edge.field, entry, edge.input]),
  ),
)('%s refuses %s one past its limit', async (_call, field, { method, path }, input) => {
  const { status, body } = await send(method, path, input);
  expect([status, body.error.field]).toEqual([400, field]);
});

test.each(
  KINDS.flatMap((kind) =>
    [...pastEachEdge(kind.rules)].map((edge) => [kind.type, edge.field, kind, edge.input]),
  ),
)('the editor of %s refuses %s one past its limit', async (type, field, { may }, values) => {
  const path = `/api/admin/documents/${type}`;
  const { status, body } = may?.includes('add')
    ? await owner.post(path, { values })
    : await owner.patch(path, { ids: [(await owner.get(path)).body.documents[0].id], values });
  expect([status, body.error.field]).toEqual([400, field]);
});

test.each(
  entries
    .filter(({ method, input, access }) => method !== 'GET' && (input || access === 'signed'))
    .map((entry) => [entry.call, entry]),
)('%s refuses a body one byte too long', async (_call, { method, path, access, maxBytes }) => {
  const limit = access === 'signed' ? MB : (maxBytes ?? MAX_JSON_BYTES);
  const response = await owner.request(addressOf(path), { method, body: '{}'.padEnd(limit + 1) });
  expect(await refusalOf(response)).toEqual([
    413,
    `The request is over the limit of ${limit / 1024} KB.`,
  ]);
});

test.each([
  ['has no stated length', {}, () => ReadableStream.from(Array(500).fill(Buffer.alloc(MB, ' ')))],
  [
    'unpacks from half a megabyte',
    { 'content-encoding': 'gzip' },
    () => Buffer.concat(Array(500).fill(gzipSync(Buffer.alloc(MB, ' ')))),
  ],
])('a body of 500 MB that %s is refused without being held', async (_how, headers, body) => {
  const options = { method: 'POST', duplex: 'half', headers, body: body() };
  expect((await owner.request('/api/bookings', options)).status).toBe(413);
});

test('headers of over 16 KB are refused', async () => {
  const headers = { 'x-filler': 'a'.repeat(16 * 1024) };
  expect((await owner.request('/api/health', { headers })).status).toBe(431);
});

const BOOKING = '/api/admin/bookings/:reference';
const RANGE = { service: 'portraits', from: TODAY, to: addDays(TODAY, MAX_RANGE_DAYS) };
const QUOTE = { price: '1000000', travelFee: '0.01', taxPercent: '0', depositPercent: '25' };

test.each([
  ['400 days at most', 'GET', '/api/slots', RANGE],
  ['up to $1,000,000', 'POST', `${BOOKING}/payments`, { amount: '1000000.01', method: 'venmo' }],
  ['can come to $1,000,000 at most', 'PUT', `${BOOKING}/quote`, QUOTE],
  ['within 20 years', 'PATCH', `${BOOKING}/delivery`, { lastDay: addDays(TODAY, 20 * 366 + 1) }],
])('a figure just past “%s” is refused in those words', async (words, method, path, input) => {
  const { status, body } = await send(method, path, input);
  expect([status, body.error.message]).toEqual([400, expect.stringContaining(words)]);
});

const PHOTO = { path: '/api/admin/uploads', metadata: () => ({ reference: booking.reference }) };
const PICTURE = { path: '/api/admin/picture-uploads', metadata: () => ({ to: 'portfolio' }) };

test.each([PHOTO, PICTURE])(
  '$path refuses a byte, a row of pixels or a letter too many',
  async ({ path, metadata }) => {
    const create = (filename, bytes) => tus.create(owner, { ...metadata(), filename }, bytes, path);
    const vast = await claiming(20_000, 10_001);
    const refusals = [
      await create('big.tif', MAX_PHOTO_BYTES + 1),
      await tus.send(owner, (await create('vast.jpg', vast.length)).url, vast),
      await create('a'.repeat(MAX_NAME_LENGTH + 1), 10),
    ];
    expect(refusals.map(({ error }) => error.message)).toEqual(
      ['200 MB', '200 megapixels', '255 characters'].map((limit) => expect.stringContaining(limit)),
    );
  },
);

test('a zip past MAX_DOWNLOAD_MB is refused', async () => {
  const noise = { type: 'gaussian', mean: 128, sigma: 60 };
  const create = { width: 900, height: 600, channels: 3, background: 'gray', noise };
  const photo = sharp({ create }).jpeg({ quality: 100, chromaSubsampling: '4:4:4' });
  await upload(owner, booking.reference, 'grain.jpg', await photo.toBuffer());
  const state = async () => (await send('GET', `${BOOKING}/photos`)).body.photos[0].state;
  await expect.poll(state, { timeout: 60_000 }).toBe('ready');
  await send('POST', `${BOOKING}/deliver`, {});
  expect(await refusalOf(await owner.request(addressOf('/api/visits/:bookingId/archive')))).toEqual(
    [413, 'Too many or too large files (>1MB). Try fewer at once.'],
  );
});

const START = `DTSTART:${TODAY.replaceAll('-', '')}T090000Z`;
const series = (index) => event(`s${index}`, START, 'RRULE:FREQ=DAILY;COUNT=1000');

test.each([
  ['larger than 30 MB', () => 'a'.repeat(MAX_FEED_MEGABYTES * MB + 1)],
  [
    'more than 50,000 busy times',
    () =>
      calendar(
        ...Array.from({ length: 50 }, (_, index) => series(index)),
        event('x', START, 'DURATION:PT1H'),
      ),
  ],
])('a calendar that is or has %s is refused', async (words, text) => {
  const host = await startCalendarHost(text());
  onTestFinished(host.stop);
  const { status, body } = await owner.post('/api/admin/busy-feeds', { url: host.url });
  expect([status, body.error.message]).toEqual([400, expect.stringContaining(words)]);
});
