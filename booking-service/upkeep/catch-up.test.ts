import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../shared/time.ts';
import { requireKeys } from '../access/keys.ts';
import { currentContent } from '../content/snapshot.ts';
import { readConfig } from '../platform/config.ts';
import { book } from '../testing/bookings.ts';
import { tempFolder } from '../testing/folders.ts';
import { deliveredGallery, visit } from '../testing/galleries.ts';
import { outbox } from '../testing/mail.ts';
import { addPhotos } from '../testing/photos.ts';
import { startResend } from '../testing/resend.ts';
import { mediaSettings } from '../testing/s3.ts';
import { testService } from '../testing/vitest.ts';
import { backUp } from './backup.ts';
import { restore } from './restore.ts';

async function restoredFrom(place, service, { snapshot, env: more } = {}) {
  const env = { DATA_DIR: tempFolder(), ...mediaSettings(), ...more };
  await restore(readConfig(env), place, { snapshot });
  const restored = await testService({ env, now: service.context.now() });
  await restored.settle();
  return restored;
}

test('a reminder that fell due after the backup is left to her, and a later one goes by itself', async () => {
  const resend = await startResend();
  onTestFinished(() => resend.stop());
  const service = await testService({ env: resend.env });
  const soon = await book(service, { status: 'confirmed', date: '2027-11-03' });
  const later = await book(service, { status: 'confirmed', date: '2027-11-05' });
  await service.settle();
  const place = tempFolder();
  await backUp(service.context, place);
  await service.advance(DAY + 12 * HOUR);

  const restored = await restoredFrom(place, service, { env: resend.env });
  await restored.advance(2 * DAY);
  const isReminder = ({ subject }) => subject.startsWith('Reminder');
  expect(resend.delivered.filter(isReminder).map(({ to }) => to)).toEqual([
    soon.email,
    later.email,
  ]);
  expect(outbox(restored).filter(isReminder)).toMatchObject([
    { state: 'failed', error: expect.stringContaining('may have gone') },
    { state: 'sent' },
  ]);
});

/** She is in the first backup and the first nightly copy, and is erased an hour later. */
async function erasedAfterBackup() {
  const service = await testService();
  const her = { name: 'Zoë Quill', email: 'quill@example.com' };
  const [booking, other] = [await book(service, her), await book(service)];
  await service.visitor().post('/api/inquiries', { ...her, message: 'Are you free in May?' });
  await addPhotos(service, booking.reference, 1);
  const place = tempFolder();
  await service.restart({ BACKUP_TO: place });
  await service.advance(DAY);
  const { snapshot } = await backUp(service.context, place);

  await service.advance(HOUR);
  const owner = await service.owner();
  await owner.patch(`/api/admin/bookings/${booking.reference}`, { status: 'canceled' });
  await owner.post('/api/admin/client/erase', { key: her.email, typedName: her.name });
  await service.settle();
  await service.advance(30 * MINUTE);

  async function expectStillErased({ context, visitor }) {
    const { db, store } = context;
    const rows = ['bookings', 'mail', 'inquiries'].map((table) => db.all(`SELECT * FROM ${table}`));
    expect(JSON.stringify(rows)).not.toMatch(/quill/i);
    expect(db.all("SELECT id FROM bookings WHERE status = 'pending'")).toEqual([{ id: other.id }]);
    expect(await Array.fromAsync(store.list('originals'))).toEqual([]);
    expect((await visitor().post('/api/access', { code: booking.clientLink })).status).toBe(401);
  }
  return { service, place, snapshot, expectStillErased };
}

test('an erased client stays erased when an earlier snapshot is restored', async () => {
  const { service, place, snapshot, expectStillErased } = await erasedAfterBackup();
  await expectStillErased(await restoredFrom(place, service, { snapshot }));
});

test('an erased client stays erased when a nightly copy is put back', async () => {
  const { service, expectStillErased } = await erasedAfterBackup();
  await service.halt();
  const inData = (name) => path.join(service.dataDir, name);
  fs.copyFileSync(inData('backups/nightly-2027-11-02.db'), inData('longleaf.db'));
  await service.restart();
  await service.settle();
  await expectStillErased(service);
});

test('a reset made after the snapshot still shuts out the old link, and one made before it is not repeated', async () => {
  const service = await testService();
  const owner = await service.owner();
  const [early, late] = [await book(service), await book(service)];
  const reset = ({ reference }) => owner.post(`/api/admin/bookings/${reference}/reset-access`);
  await reset(early);
  const { clientLink } = requireKeys(service.context, early.id);
  await service.settle();
  const place = tempFolder();
  const { snapshot } = await backUp(service.context, place);
  await reset(late);
  await service.advance(HOUR);
  await backUp(service.context, place);

  const restored = await restoredFrom(place, service, { snapshot });
  const open = async (code) => (await restored.visitor().post('/api/access', { code })).status;
  expect(await open(late.clientLink)).toBe(401);
  expect(await open(late.reference)).toBe(401);
  expect(await open(clientLink)).toBe(200);
});

test.each([
  [
    'one photo',
    1,
    (client, [{ id }]) => client.patch(`${client.path}/marks/${id}`, { consent: false }),
  ],
  ['all her photos', 0, (client) => client.delete(`${client.path}/consent`)],
])('consent for %s stays withdrawn in an earlier snapshot', async (_, left, withdraw) => {
  const service = await testService();
  const { booking, photos, owner, admin } = await deliveredGallery(service, 2);
  const client = await visit(service, booking.clientLink);
  for (const { id } of photos) {
    await client.patch(`${client.path}/marks/${id}`, { consent: true });
    await owner.put(`${admin}/portfolio/${id}`);
  }
  await service.advance(HOUR);
  const place = tempFolder();
  const { snapshot } = await backUp(service.context, place);
  await withdraw(client, photos);
  await service.advance(HOUR);
  await backUp(service.context, place);

  const restored = await restoredFrom(place, service, { snapshot });
  await restored.advance(HOUR);
  const { portfolio } = currentContent(restored.context);
  expect(portfolio.filter(({ id }) => id.startsWith('client-'))).toHaveLength(left);
  expect(restored.context.db.value('SELECT total(consent) FROM photo_marks')).toBe(left);
});
