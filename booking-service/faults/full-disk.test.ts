import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DAY } from '../../shared/time.ts';
import { book, requestFor } from '../testing/bookings.ts';
import { tempFolder } from '../testing/folders.ts';
import { addPhotos, makePhoto, upload } from '../testing/photos.ts';
import { testService } from '../testing/vitest.ts';

test('on a full disk writes are refused plainly, clients still get in, and all mends when there is room', async ({
  skip,
}) => {
  const DATA_DIR = tempFolder();
  const isMounted =
    spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=24m', 'tmpfs', DATA_DIR]).status === 0;
  skip(!isMounted, 'Mounting a small disk needs root, on Linux.');
  onTestFinished(() => void spawnSync('umount', ['--lazy', DATA_DIR]));

  const service = await testService({
    env: { DATA_DIR: path.join(DATA_DIR, 'data'), MIN_FREE_DISK_MB: '1', LOG_LEVEL: 'silent' },
  });
  const [owner, client, booking] = [await service.owner(), service.visitor(), await book(service)];
  await addPhotos(service, booking.reference, 2);
  await owner.post(`/api/admin/bookings/${booking.reference}/deliver`);
  const { photos, archiveUrl } = (await client.post('/api/access', { code: booking.clientLink }))
    .body;
  service.context.db.connection.pragma('wal_checkpoint(TRUNCATE)');

  const filler = path.join(DATA_DIR, 'filler');
  expect(() => fs.writeFileSync(filler, Buffer.alloc(25 * 1024 ** 2))).toThrow('ENOSPC');
  const request = requestFor({ date: '2027-12-04' });
  const refused = await service.visitor().post('/api/bookings', request);
  expect([refused.status, refused.body.error.message]).toEqual([
    507,
    expect.stringContaining('disk is full'),
  ]);
  expect((await upload(owner, booking.reference, 'a.jpg', await makePhoto())).status).toBe(507);
  for (const url of [photos[0].previews[0].url, photos[0].originalUrl, archiveUrl]) {
    expect((await client.get(url)).status).toBe(200);
  }
  await service.advance(DAY);
  const { checks } = (await owner.get('/api/admin/status')).body;
  expect(checks[0]).toMatchObject({ name: 'Disk', state: 'problem' });

  fs.rmSync(filler);
  expect((await service.visitor().post('/api/bookings', request)).status).toBe(201);
  expect((await addPhotos(service, booking.reference, ['a.jpg']))[0].state).toBe('ready');
  expect(service.context.db.value('SELECT count(*) FROM bookings')).toBe(2);
  expect(service.context.db.value('PRAGMA integrity_check')).toBe('ok');
});
