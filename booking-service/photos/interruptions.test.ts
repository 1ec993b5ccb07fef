import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs/promises';
import http from 'node:http';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { HOUR, MINUTE } from '../../shared/time.ts';
import { UPLOAD_LIFETIME } from '../images/upload-folder.ts';
import { createCaller } from '../testing/caller.ts';
import { tempFolder } from '../testing/folders.ts';
import {
  addPhotos,
  keysOf,
  looseFiles,
  makePhoto,
  shoot,
  storedKeys,
  tus,
  upload,
} from '../testing/photos.ts';
import { OWNER } from '../testing/service.ts';
import { testService } from '../testing/vitest.ts';
import { originalKey, PREVIEWS } from './keys.ts';
import { listPhotos } from './photos.ts';
import { remakePreviews } from './previews.ts';

async function begun() {
  const session = await shoot(await testService({ env: { LOG_LEVEL: 'silent' } }));
  const { service, booking, owner } = session;
  const bytes = await makePhoto();
  const { url } = await tus.create(
    owner,
    { reference: booking.reference, filename: 'a.jpg' },
    bytes.length,
  );

  async function expectOneWholeCopy() {
    await service.settle();
    const photos = listPhotos(service.context, booking.id);
    expect(photos).toMatchObject([{ state: 'ready' }]);
    expect((await service.context.store.read(originalKey(photos[0]))).equals(bytes)).toBe(true);
    expect(await storedKeys(service)).toEqual(keysOf(photos));
    expect(await looseFiles(service)).toEqual([]);
  }
  return { ...session, bytes, url, expectOneWholeCopy };
}

test('an upload whose connection drops goes on from where it got to, after a restart too', async () => {
  const { service, owner, bytes, url, names, expectOneWholeCopy } = await begun();
  const request = http.request(service.url + url, {
    method: 'PATCH',
    headers: {
      cookie: owner.cookie(),
      'tus-resumable': '1.0.0',
      'upload-offset': 0,
      'content-type': 'application/offset+octet-stream',
      'content-length': bytes.length,
    },
  });
  request.on('error', () => undefined).write(bytes.subarray(0, 2000));
  const part = path.join(service.dataDir, 'uploads', path.basename(url));
  await expect.poll(async () => (await fs.stat(part)).size, { timeout: MINUTE }).toBe(2000);
  request.destroy();
  expect(await names()).toEqual([]);

  await service.restart();
  expect((await tus.ask(owner, url)).offset).toBe(2000);
  expect((await tus.send(owner, url, bytes.subarray(2000), 2000)).receipt.outcome).toBe('added');
  await expectOneWholeCopy();
});

test('a sender who missed the last answer is given it again', async () => {
  const { owner, bytes, url } = await begun();
  const { receipt } = await tus.send(owner, url, bytes);
  expect(await tus.ask(owner, url)).toMatchObject({ offset: bytes.length, receipt });
});

test('an upload is not called whole while the store is down, and need not be sent again', async () => {
  const { service, owner, bytes, url, expectOneWholeCopy } = await begun();
  const adopt = vi.spyOn(service.context.store, 'adopt').mockRejectedValue(new Error('down'));
  expect((await tus.send(owner, url, bytes)).status).toBe(503);
  expect(
    (await owner.request(url, { method: 'HEAD', headers: { 'tus-resumable': '1.0.0' } })).status,
  ).toBe(503);

  adopt.mockRestore();
  expect((await tus.ask(owner, url)).offset).toBe(bytes.length);
  await expectOneWholeCopy();
});

test('a file that was stored but never recorded is taken away again', async () => {
  const { service, owner, bytes, url } = await begun();
  const { store } = service.context;
  const adopt = store.adopt;
  vi.spyOn(store, 'adopt').mockImplementation(async (key, file) => {
    await adopt(key, file);
    throw new Error('The answer was lost.');
  });
  await tus.send(owner, url, bytes);
  expect(await storedKeys(service)).toHaveLength(1);

  await service.advance(HOUR);
  expect(await storedKeys(service)).toEqual([]);
});

test('a canceled upload is removed at once', async () => {
  const { service, owner, bytes, url } = await begun();
  await tus.send(owner, url, bytes.subarray(0, 100));
  expect((await tus.cancel(owner, url)).status).toBe(204);
  expect(await looseFiles(service)).toEqual([]);
});

test('an abandoned upload expires two days after its last byte', async () => {
  const { service, owner, bytes, url } = await begun();
  await service.advance(UPLOAD_LIFETIME - HOUR);
  await tus.send(owner, url, bytes.subarray(0, 100));
  await service.advance(UPLOAD_LIFETIME - HOUR);
  expect(await looseFiles(service)).toHaveLength(2);

  await service.advance(2 * HOUR);
  expect(await looseFiles(service)).toEqual([]);
  expect((await tus.send(owner, url, bytes.subarray(100), 100)).status).toBe(404);
});

test('previews that the store would not take are named as failed, and can be retried', async () => {
  const { service, owner, address, bytes, url, listing, expectOneWholeCopy } = await begun();
  const write = vi
    .spyOn(service.context.store, 'write')
    .mockRejectedValue(new Error('The store is down.'));
  const { receipt } = await tus.send(owner, url, bytes);
  for (let attempt = 0; attempt < 6; attempt += 1) await service.advance(10 * MINUTE);
  expect((await listing()).photos).toMatchObject([
    { state: 'failed', error: expect.stringContaining('store is down') },
  ]);

  write.mockRestore();
  await owner.post(`${address}/retry`, { id: receipt.id });
  await expectOneWholeCopy();
});

test('previews missing after a restore are made again, and no others', async () => {
  const { service, booking } = await shoot(await testService());
  const photos = await addPhotos(service, booking.reference, 3);
  expect(await remakePreviews(service.context)).toBe(0);

  await service.context.store.remove(PREVIEWS);
  expect(await remakePreviews(service.context)).toBe(3);
  await service.settle();
  expect(await storedKeys(service)).toEqual(keysOf(photos));
});

test('every acknowledged upload survives kill -9, and nothing half made is left', async () => {
  const folder = tempFolder();
  const first = await testService({ env: { DATA_DIR: path.join(folder, 'data') } });
  const env = { ...first.settings, PORT: '0' };
  const { booking } = await shoot(first);
  await first.stop();

  const program = `const { startTestService } = await import(process.argv[1]);
    process.send((await startTestService({ env: ${JSON.stringify(env)} })).url);`;
  const helper = new URL('../testing/service.ts', import.meta.url).href;
  const child = spawn(process.execPath, ['-e', program, helper], {
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    env: { ...process.env, TMPDIR: folder },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const [url] = await once(child, 'message');
  const owner = createCaller(() => url);
  await owner.post('/api/admin/login', OWNER);

  const files = await Promise.all(
    [1, 2, 3, 4].map(() => makePhoto({ width: 3000, height: 2000, gps: true })),
  );
  const answers = await Promise.all(
    files.map((bytes, index) => upload(owner, booking.reference, `${index}.jpg`, bytes)),
  );
  child.kill('SIGKILL');
  await once(child, 'exit');

  const service = await testService({ env });
  await service.settle();
  const photos = listPhotos(service.context, booking.id);
  expect(photos).toMatchObject(answers.map(({ receipt }) => ({ id: receipt.id, state: 'ready' })));
  expect(await storedKeys(service)).toEqual(keysOf(photos));
  expect(await looseFiles(service)).toEqual([]);
});
