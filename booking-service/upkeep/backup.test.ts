import fs from 'node:fs';
import path from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../shared/time.ts';
import { originalKey } from '../photos/keys.ts';
import { readConfig } from '../platform/config.ts';
import { openStore } from '../platform/open-store.ts';
import { book } from '../testing/bookings.ts';
import { setContent } from '../testing/content.ts';
import { tempFolder } from '../testing/folders.ts';
import { addPhotos } from '../testing/photos.ts';
import { hasS3, mediaSettings, newBucketFolder } from '../testing/s3.ts';
import { testService } from '../testing/vitest.ts';
import { backUp } from './backup.ts';
import { restore } from './restore.ts';

const newPlace = () => (hasS3 ? newBucketFolder() : tempFolder());
const emptySite = () => ({ DATA_DIR: tempFolder(), ...mediaSettings() });

async function setUp() {
  const service = await testService();
  const booking = await book(service, { status: 'confirmed' });
  const photos = await addPhotos(service, booking.reference, 3);
  const to = newPlace();
  return { service, booking, photos, to, place: openStore(to, service.context.config) };
}

const backupCheck = async (service) =>
  (await (await service.owner()).get('/api/admin/status')).body.checks.find(
    ({ name }) => name === 'Backups',
  );

test('a restore gives back the bookings, links, cookies, words and bytes, and remakes the previews', async () => {
  const { service, booking, to } = await setUp();
  await setContent(service, { site: { name: 'Wren & Pine' } });
  await (await service.owner()).post(`/api/admin/bookings/${booking.reference}/deliver`);
  const client = service.visitor();
  const { photos } = (await client.post('/api/access', { code: booking.clientLink })).body;
  const urls = photos.flatMap((photo) => [
    photo.originalUrl,
    ...photo.previews.map(({ url }) => url),
  ]);
  const download = ({ url: base }) =>
    Promise.all(
      urls.map(async (url) =>
        (await client.request(base + url))
          .bytes()
          .then((bytes) => Buffer.from(bytes).toString('base64')),
      ),
    );
  const before = await download(service);
  await backUp(service.context, to);

  const env = emptySite();
  expect(await restore(readConfig(env), to)).toMatchObject({ files: 3, damaged: [] });
  const restored = await testService({ env });
  await restored.settle();
  expect(await download(restored)).toEqual(before);
  expect((await restored.visitor().post('/api/access', { code: booking.accessCode })).status).toBe(
    200,
  );
  expect(restored.context.db.value('SELECT content FROM publication')).toContain('Wren & Pine');
});

test('a later backup copies only what is new, or what has gone missing', async () => {
  const { service, booking, photos, to, place } = await setUp();
  expect((await backUp(service.context, to)).copied).toBe(3);
  await service.advance(HOUR);
  await addPhotos(service, booking.reference, ['new.jpg']);
  await place.remove(`media/${originalKey(photos[0])}`);
  expect(await backUp(service.context, to)).toMatchObject({ files: 4, copied: 2 });
});

test('a restore never overwrites', async () => {
  const { service, to } = await setUp();
  await backUp(service.context, to);
  await expect(restore(service.context.config, to)).rejects.toThrow('another Longleaf');
  await service.halt();
  await expect(restore(service.context.config, to)).rejects.toThrow('is not empty');
});

test('a damaged photo is named and the rest come back; a damaged database stops the restore', async () => {
  const { service, photos, to, place } = await setUp();
  const first = await backUp(service.context, to);
  await service.advance(HOUR);
  const { snapshot } = await backUp(service.context, to);
  async function flipByte(key) {
    const bytes = await place.read(key);
    bytes[500] ^= 1;
    await place.write(key, bytes);
    return key;
  }

  const env = emptySite();
  const database = await flipByte(`snapshots/${snapshot}/longleaf.db`);
  await expect(restore(readConfig(env), to)).rejects.toThrow(`damaged: ${database}`);
  await expect(testService({ env })).rejects.toThrow('a restore did not finish');

  const photo = await flipByte(`media/${originalKey(photos[1])}`);
  expect(await restore(readConfig(env), to, first)).toMatchObject({ files: 2, damaged: [photo] });
});

test('a new, empty site cannot back up over an old one’s backups, nor any site into its own data', async () => {
  const { service, to } = await setUp();
  await backUp(service.context, to);
  await expect(backUp((await testService()).context, to)).rejects.toThrow('another site’s backups');
  for (const place of [
    service.dataDir,
    path.join(service.dataDir, 'media'),
    path.dirname(service.dataDir),
  ]) {
    await expect(backUp(service.context, place)).rejects.toThrow('overlaps');
  }
});

test('once a place is set it runs each night, and keeps a deleted photo for fourteen', async () => {
  const { service, booking, photos, to, place } = await setUp();
  expect(await backupCheck(service)).toMatchObject({
    state: 'advice',
    finding: expect.stringContaining('Nothing is backed up'),
  });
  await service.restart({ BACKUP_TO: to });
  await service.settle();
  // A folder on the same disk is not off the machine.
  expect((await backupCheck(service)).state).toBe(hasS3 ? 'ok' : 'advice');

  service.context.db.run(
    'DELETE FROM photos WHERE id = ? AND booking_id = ?',
    photos[0].id,
    booking.id,
  );
  await service.settle();
  const isKept = async () => (await place.size(`media/${originalKey(photos[0])}`)) !== null;
  for (let night = 1; night < 14; night += 1) await service.advance(DAY);
  expect(await isKept()).toBe(true);
  await service.advance(DAY);
  expect(await isKept()).toBe(false);
  expect(await restore(readConfig(emptySite()), to)).toMatchObject({ files: 2, damaged: [] });
});

test('with no settings the database is copied each night, and fourteen copies are kept', async () => {
  const service = await testService();
  const { reference } = await book(service);
  await service.settle();
  const folder = path.join(service.dataDir, 'backups');
  const beforeUpgrade = path.join(folder, 'before-migration-9.db');
  fs.writeFileSync(beforeUpgrade, '');
  for (let night = 0; night < 13; night += 1) await service.advance(DAY);
  expect(fs.existsSync(beforeUpgrade)).toBe(true);
  for (let night = 0; night < 3; night += 1) await service.advance(DAY);
  const copies = fs.globSync('*.db', { cwd: folder }).sort();
  expect([copies.length, copies.at(-1)]).toEqual([14, 'nightly-2027-11-17.db']);
  const copy = new Database(path.join(folder, copies.at(-1)));
  expect(copy.prepare('SELECT reference FROM bookings').pluck().all()).toEqual([reference]);
});

test('a backup that fails is shown with its reason, and Retry runs it again', async () => {
  const blocked = path.join(tempFolder(), 'backups');
  fs.writeFileSync(blocked, '');
  const service = await testService({ env: { BACKUP_TO: blocked } });
  await service.settle();
  expect((await backupCheck(service)).state).toBe('problem');

  fs.rmSync(blocked);
  const owner = await service.owner();
  const [job] = (await owner.get('/api/admin/status')).body.failedJobs;
  expect(job.title).toBe('Backing up');
  await owner.post(`/api/admin/jobs/${job.id}/retry`);
  await service.settle();
  expect((await backupCheck(service)).finding).toContain(`Backed up to ${blocked}`);
});

test('a photo that the disk has lost is never rotated out of the backup', async () => {
  const { service, photos, to } = await setUp();
  await service.restart({ BACKUP_TO: to });
  await service.settle();
  await service.context.store.remove(originalKey(photos[0]));
  for (let night = 0; night < 15; night += 1) await service.advance(DAY);
  expect(await restore(readConfig(emptySite()), to)).toMatchObject({ files: 3, damaged: [] });
});

test.skipIf(hasS3)(
  'a restore that fails at its last step leaves no site to start, and can be run again',
  async () => {
    const { service, to } = await setUp();
    await backUp(service.context, to);
    const env = emptySite();
    const previews = path.join(env.DATA_DIR, 'media/previews');
    const onProgress = () => fs.writeFileSync(previews, 'in the way');
    await expect(restore(readConfig(env), to, { onProgress })).rejects.toThrow('ENOTDIR');
    await expect(testService({ env })).rejects.toThrow('a restore did not finish');

    fs.rmSync(previews);
    expect(await restore(readConfig(env), to)).toMatchObject({ files: 3, damaged: [] });
  },
);
