import { expect, onTestFinished, test } from 'vitest';
import { DAY, HOUR } from '../../shared/time.ts';
import { allAssets } from '../content/embedded/assets.ts';
import { currentContent } from '../content/snapshot.ts';
import { bytesOf, deliveredGallery, openZipBytes, visit } from '../testing/galleries.ts';
import { outbox } from '../testing/mail.ts';
import { addPhotos, replacePhoto } from '../testing/photos.ts';
import { startSanity } from '../testing/sanity.ts';
import { testService } from '../testing/vitest.ts';
import { eraseGallery } from './erase.ts';
import { picksWaiting } from './overview.ts';

async function choosing(names = 3, stage = 'proofing', env = {}) {
  const service = await testService({ env });
  const gallery = await deliveredGallery(service, names, { stage });
  const { owner, admin, photos } = gallery;
  const client = await visit(service, gallery.booking.clientLink);
  return {
    ...{ ...gallery, service, client },
    mark: (index, changes) => client.patch(`${client.path}/marks/${photos[index].id}`, changes),
    send: () => client.post(`${client.path}/picks`),
    standing: async () => (await owner.get(`${admin}/delivery`)).body,
    lend: (index) => owner.put(`${admin}/portfolio/${photos[index].id}`),
    async onShow() {
      await service.advance(HOUR);
      return currentContent(service.context).portfolio.filter(({ id }) => id.startsWith('client-'));
    },
  };
}

const picksMail = (service) => outbox(service).filter(({ key }) => key.startsWith('picks:'));

test('proofs bear a watermark at every address and cannot be downloaded, until they are final', async () => {
  const { client, owner, admin } = await choosing(1);
  const [{ previews, originalUrl }] = client.opened.photos;
  const plainUrl = previews.at(-1).url.replace('?proof', '');
  const fetched = async (caller, url) => bytesOf(await caller.request(url));
  const [clean, proof] = [
    await fetched(owner, plainUrl),
    await fetched(owner, previews.at(-1).url),
  ];
  expect(proof.equals(clean)).toBe(false);
  expect(await fetched(client, plainUrl)).toEqual(proof);
  for (const url of [
    originalUrl,
    originalUrl.replace('original', 'web'),
    `${client.opened.archiveUrl}?size=web`,
  ]) {
    expect((await client.get(url)).body.error.message).toMatch(/^These are proofs/);
  }

  await owner.post(`${admin}/deliver`);
  expect(await fetched(client, plainUrl)).toEqual(clean);
  expect((await client.get(originalUrl)).status).toBe(200);
});

test('favorites and notes are kept across devices, a restart and a re-edit, and hidden from viewers', async () => {
  const { service, booking, photos, mark } = await choosing();
  await mark(0, { favorite: true });
  await mark(0, { note: ' Warmer, please ' });
  expect((await mark(0, { note: 'x'.repeat(1001) })).body.error.field).toBe('note');
  await replacePhoto(service, booking.reference, photos[0]);
  await service.restart();

  const laptop = await visit(service, booking.clientLink);
  expect((await laptop.get(`${laptop.path}/picks`)).body.marks).toEqual({
    [photos[0].id]: { favorite: true, note: 'Warmer, please', consent: false },
  });
  const aunt = await visit(service, booking.shareLink);
  expect((await aunt.get(`${aunt.path}/picks`)).status).toBe(403);
});

test('what she marks on a re-edit is kept when it replaces the earlier photo', async () => {
  const { service, booking, photos, client, owner, admin, mark } = await choosing();
  const edits = await addPhotos(service, booking.reference, [photos[0].name, photos[1].name]);
  await mark(0, { note: 'Warmer, please.' });
  for (const { id } of edits)
    await client.patch(`${client.path}/marks/${id}`, { favorite: true, note: 'Perfect.' });
  await owner.post(`${admin}/photos/re-edits`, { ids: [edits[0].id], choice: 'replace' });
  expect((await client.get(`${client.path}/picks`)).body.marks[photos[0].id]).toEqual({
    favorite: true,
    note: 'Warmer, please. Perfect.',
    consent: false,
  });

  await owner.patch(admin, { status: 'canceled' });
  expect((await owner.delete(admin)).status).toBe(200);
  expect(service.context.db.all('SELECT * FROM photo_marks')).toEqual([]);
});

test('picks are sent within the limit, once, and stay as sent while she goes on browsing', async () => {
  const { service, booking, owner, admin, mark, send, standing } = await choosing([
    'José & Zoë 李.jpg',
    'a.b.jpg',
    'c.jpg',
  ]);
  expect((await owner.patch(`${admin}/delivery`, { pickLimit: 0 })).body.error.field).toBe(
    'pickLimit',
  );
  await owner.patch(`${admin}/delivery`, { pickLimit: 2 });
  expect((await send()).body.error.message).toBe('Tap the heart on a photo first.');
  for (const index of [0, 1, 2]) await mark(index, { favorite: true });
  expect((await send()).body.error.message).toBe(
    'Your session includes 2 picks. Please remove 1 favorite.',
  );

  await mark(2, { favorite: false });
  expect((await send()).body.sent).toHaveLength(2);
  await send();
  expect(picksMail(service)).toMatchObject([{ toOwner: 1, subject: 'Maya Okafor sent 2 picks' }]);
  expect(picksMail(service)[0].text).not.toContain(booking.reference);
  expect(picksWaiting(service.context)).toMatchObject([{ reference: booking.reference }]);

  await mark(2, { favorite: true });
  expect((await standing()).pickList).toBe('a.b, José & Zoë 李');
  await owner.post(`${admin}/deliver`);
  expect(picksWaiting(service.context)).toEqual([]);
});

test('proofs that she did not pick stay out of the finished gallery, until the owner includes them', async () => {
  const { service, booking, owner, admin, photos, client, mark, send, standing } = await choosing([
    'picked.jpg',
    'unpicked.jpg',
    'bonus.jpg',
  ]);
  const gallery = async () => (await client.get(`${client.path}/gallery`)).body;
  const shown = async () => (await gallery()).photos.map(({ name }) => name).sort();
  const proof = (await gallery()).photos.find(({ name }) => name === 'unpicked.jpg');
  const statuses = () =>
    Promise.all(
      [proof.originalUrl, proof.previews[0].url].map(async (url) => (await client.get(url)).status),
    );
  await mark(0, { favorite: true });
  await send();
  await mark(1, { favorite: true });
  expect(await shown()).toHaveLength(3);

  await replacePhoto(service, booking.reference, photos[2]);
  await addPhotos(service, booking.reference, ['later.jpg']);
  await owner.post(`${admin}/deliver`);
  expect(await shown()).toEqual(['bonus.jpg', 'later.jpg', 'picked.jpg']);
  expect(await statuses()).toEqual([404, 404]);
  const zip = await bytesOf(await client.request((await gallery()).archiveUrl));
  expect([...openZipBytes(service, zip).keys()].sort()).toEqual(await shown());
  expect(Object.keys((await client.get(`${client.path}/picks`)).body.marks)).toEqual([
    photos[0].id,
  ]);
  expect(outbox(service).at(-1).text).toContain('Photos: 3');
  expect((await standing()).counts.passedOver).toBe(1);
  const ownersZip = await bytesOf(await owner.request(`${client.path}/archive`));
  expect(openZipBytes(service, ownersZip).size).toBe(4);

  await owner.post(`${admin}/include-unpicked`);
  expect([(await shown()).length, await statuses()]).toEqual([4, [200, 200]]);
});

test('a sixth sending within the hour waits, so picks cannot flood the owner', async () => {
  const { service, mark, send } = await choosing(2);
  await mark(0, { favorite: true });
  const statuses = [];
  for (let count = 0; count < 6; count += 1) {
    await mark(1, { favorite: count % 2 === 0 });
    statuses.push((await send()).status);
  }
  expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
  await service.advance(HOUR);
  expect((await send()).status).toBe(200);
});

test('in the CSV a note that looks like a formula stays text', async () => {
  const { owner, admin, mark } = await choosing(['José & Zoë 李.jpg']);
  await mark(0, { favorite: true, note: '=1+1' });
  const { body } = await owner.get(`${admin}/picks.csv`);
  expect(body.split('\r\n')[1]).toMatch(/^"?José & Zoë 李\.jpg"?,No,Yes,No,"?'=1\+1"?$/);
});

test('only a photo with the client’s own consent goes in the portfolio, and withdrawing takes it down', async () => {
  const { owner, client, photos, mark, lend, onShow, standing } = await choosing(2, 'final');
  expect(
    (await owner.patch(`${client.path}/marks/${photos[0].id}`, { consent: true })).status,
  ).toBe(403);
  expect((await lend(0)).status).toBe(403);

  await mark(0, { consent: true });
  await lend(0);
  await lend(0);
  const shown = await onShow();
  expect(shown).toHaveLength(1);
  expect(JSON.stringify(shown)).not.toContain('Maya');
  expect((await standing()).marked).toMatchObject([{ inPortfolio: true }]);
  expect((await client.get(shown[0].sources[0].url)).status).toBe(200);

  await mark(0, { consent: false });
  expect(await onShow()).toEqual([]);
  expect((await client.get(shown[0].sources[0].url)).status).toBe(404);
});

test.each([
  [
    'the owner removes it',
    ({ owner, admin, photos }) => owner.delete(`${admin}/portfolio/${photos[0].id}`),
  ],
  ['the client is erased', ({ service, booking }) => eraseGallery(service.context, booking.id)],
  [
    'the booking is deleted',
    async ({ owner, admin }) => {
      await owner.patch(admin, { status: 'canceled' });
      await owner.delete(admin);
    },
  ],
  [
    'consent is withdrawn after the gallery has closed and its photos are gone',
    async ({ service, owner, admin, client, photos, onShow }) => {
      await owner.patch(`${admin}/delivery`, { lastDay: '2027-11-02' });
      await owner.post(`${admin}/photos/remove`, { ids: [photos[0].id] });
      await service.advance(3 * DAY);
      expect(await onShow()).toHaveLength(1);
      expect((await client.get(`${client.path}/picks`)).body.hasConsent).toBe(true);
      await client.delete(`${client.path}/consent`);
    },
  ],
])('a photo leaves the portfolio when %s', async (_, end) => {
  const gallery = await choosing(1, 'final');
  await gallery.mark(0, { consent: true });
  await gallery.lend(0);
  expect(await gallery.onShow()).toHaveLength(1);
  await end(gallery);
  expect(await gallery.onShow()).toEqual([]);
});

test.each(['/admin', 'Sanity'])(
  'with content in %s, the portfolio follows a re-edit, and the booking follows the editor',
  async (source) => {
    const sanity = await startSanity();
    onTestFinished(() => sanity.stop());
    const gallery = await choosing(1, 'final', source === 'Sanity' ? sanity.env : {});
    const { service, owner, booking, photos, mark, lend, onShow, standing } = gallery;
    await mark(0, { consent: true });
    await lend(0);
    expect((await standing()).marked).toMatchObject([{ inPortfolio: true }]);
    const [before] = await onShow();

    await replacePhoto(service, booking.reference, photos[0]);
    const [after, ...others] = await onShow();
    expect([after.id, after.alt, others]).toEqual([before.id, before.alt, []]);
    expect(after.shareUrl).not.toBe(before.shareUrl);
    const assets = [...allAssets(service.context), ...sanity.documents.values()];
    expect(assets.filter((one) => one.addedAs || one.sha1hash)).toHaveLength(1);

    if (source === 'Sanity') sanity.documents.delete(after.id);
    else await owner.post('/api/admin/documents/portfolioPicture/remove', { ids: [after.id] });
    expect(await onShow()).toEqual([]);
    expect((await standing()).marked).toMatchObject([{ inPortfolio: false }]);
    await lend(0);
    expect(await onShow()).toHaveLength(1);
  },
);
