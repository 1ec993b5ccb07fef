import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '../../shared/time.ts';
import { book } from '../testing/bookings.ts';
import { makePhoto, upload } from '../testing/photos.ts';
import { newBucketFolder, S3_SETTINGS } from '../testing/s3.ts';
import { testService } from '../testing/vitest.ts';

const HALF_HEADERS = 'POST /api/bookings HTTP/1.1\r\nHost: localhost\r\nContent-';
const HALF_BODY = `${HALF_HEADERS}Length: 500\r\n\r\n{"serviceId":`;

async function stall(service, bytes) {
  const socket = connect(Number(new URL(service.url).port), '127.0.0.1').on('error', () => {});
  onTestFinished(() => void socket.destroy());
  await once(socket, 'connect');
  socket.write(bytes);
  return socket;
}

test('two hundred stalled or abandoned requests hold up neither a booking nor the shutdown', async () => {
  const service = await testService();
  const sockets = await Promise.all(
    Array.from({ length: 200 }, (_, index) => stall(service, index % 2 ? HALF_BODY : HALF_HEADERS)),
  );
  await book(service);
  for (const socket of sockets.slice(100)) socket.resetAndDestroy();
  await book(service);
  await service.restart();
  expect(service.context.db.value('SELECT count(*) FROM bookings')).toBe(2);
});

test('a request whose headers never end is dropped', async () => {
  expect(await text(await stall(await testService(), HALF_HEADERS))).toMatch(/^HTTP\/1.1 408/);
});

test('a connection that falls silent in the middle of a body is closed at its two minutes', async () => {
  const service = await testService();
  const accepted = Promise.withResolvers();
  const onSocket = ({ socket }) => accepted.resolve(socket);
  subscribe('http.server.request.start', onSocket);
  onTestFinished(() => void unsubscribe('http.server.request.start', onSocket));
  const answer = text(await stall(service, HALF_BODY));

  // Sockets keep time apart from any clock that a test can move, so this one's is wound forward.
  const socket = await accepted.promise;
  expect(socket.timeout).toBe(2 * MINUTE);
  socket.setTimeout(1);
  expect(await answer).toBe('');
});

test.each(['down', 'hanging'])(
  'with the bucket %s, uploads say so, status shows it, and booking goes on',
  async (fault) => {
    const bucket = createServer((socket) =>
      fault === 'down' ? socket.destroy() : socket.resume().on('error', () => {}),
    );
    await once(bucket.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void bucket.close());
    const env = {
      ...S3_SETTINGS,
      S3_ENDPOINT: `http://127.0.0.1:${bucket.address().port}`,
      S3_TIMEOUT_SECONDS: '1',
      LOG_LEVEL: 'silent',
      MEDIA_STORE: newBucketFolder(),
    };
    const service = await testService({ env });
    const [owner, { reference }] = [await service.owner(), await book(service)];

    const { status, error } = await upload(owner, reference, 'a.jpg', await makePhoto());
    expect([status, error.message]).toEqual([503, expect.stringContaining('could not be saved')]);
    expect((await owner.get(`/api/admin/bookings/${reference}/photos`)).body.photos).toEqual([]);
    const { checks } = (await owner.get('/api/admin/status')).body;
    expect(checks.find(({ name }) => name === 'Photo storage').state).toBe('problem');
    expect((await book(service)).status).toBe('pending');
  },
);
