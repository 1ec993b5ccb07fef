import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../shared/time.ts';
import { book } from '../testing/bookings.ts';
import { bytesOf, deliveredGallery, listCopies, visit } from '../testing/galleries.ts';
import { outbox } from '../testing/mail.ts';
import { makePhoto, readTags, replacePhoto, upload } from '../testing/photos.ts';
import { OWNER, START } from '../testing/service.ts';
import { testService } from '../testing/vitest.ts';
import { galleriesOwed } from './overview.ts';

const mailOf = (service, kind) => outbox(service).filter(({ key }) => key.startsWith(kind));

/** The answers at every address that leads to a photo's bytes. */
function reach(caller, { bookingId, id }) {
  const paths = [`photos/${id}/400`, `photos/${id}/original`, `photos/${id}/web`, 'archive'];
  return Promise.all(
    paths.map(async (path) => (await caller.get(`/api/visits/${bookingId}/${path}`)).status),
  );
}

test('nothing is reachable before delivery, or after the gallery is hidden again', async () => {
  const service = await testService();
  const { booking, photos, owner, admin } = await deliveredGallery(service, 2, { stage: null });
  const client = await visit(service, booking.clientLink);
  expect(client.opened).toMatchObject({
    photos: [],
    gallery: { state: 'preparing', count: 0, cover: null },
  });
  expect((await client.get(`${client.path}/photos?preview`)).body.photos).toEqual([]);
  expect(await reach(client, photos[0])).toEqual([404, 404, 404, 404]);

  await owner.post(`${admin}/deliver`);
  expect(await reach(client, photos[0])).toEqual([200, 200, 200, 200]);
  await owner.delete(`${admin}/delivery`);
  expect(await reach(client, photos[0])).toEqual([404, 404, 404, 404]);
  expect(mailOf(service, 'gallery-final')[0].state).toBe('lapsed');
});

test('one booking’s key reaches nothing of another’s', async () => {
  const service = await testService();
  const [mine, hers] = [await deliveredGallery(service, 1), await deliveredGallery(service, 1)];
  const client = await visit(service, mine.booking.clientLink);
  const [photo] = hers.photos;
  expect(await reach(client, photo)).toEqual([401, 401, 401, 401]);
  expect(await reach(client, { ...photo, bookingId: mine.booking.id })).toEqual([
    404, 404, 404, 200,
  ]);
  expect((await client.post(`${client.path}/downloads`, { photoIds: [photo.id] })).status).toBe(
    409,
  );
  expect((await client.patch(`${client.path}/marks/${photo.id}`, { consent: true })).status).toBe(
    404,
  );
});

test('delivering mails the link and her words once, unless she asks for it again', async () => {
  const service = await testService();
  const { booking, owner, admin } = await deliveredGallery(service, 2, { stage: null });
  await owner.post(`${admin}/deliver`, { message: 'What <light>!' });
  await service.advance(HOUR);
  await owner.post(`${admin}/deliver`);
  const [mail, ...others] = mailOf(service, 'gallery-');
  expect(others).toEqual([]);
  expect(mail).toMatchObject({ to: booking.email, subject: 'Your photos are ready' });
  for (const part of [booking.clientLink, booking.accessCode, 'What <light>!'])
    expect(mail.text).toContain(part);

  await owner.post(`${admin}/deliver`, { again: true });
  expect(mailOf(service, 'gallery-')).toHaveLength(2);
  expect((await owner.post(`${admin}/deliver`, { message: 'x'.repeat(2001) })).status).toBe(400);
});

test('a booking with no photos cannot be delivered', async () => {
  const service = await testService();
  const { reference } = await book(service);
  const { body } = await (await service.owner()).post(`/api/admin/bookings/${reference}/deliver`);
  expect(body.error.message).toBe('Add some photos before delivering.');
});

test('she sees when it was opened and downloaded, and her own preview counts as neither', async () => {
  const service = await testService();
  const { booking, owner, admin } = await deliveredGallery(service, 1);
  const standing = async () => (await owner.get(`${admin}/delivery`)).body;
  const preview = (await owner.get(`/api/visits/${booking.id}/gallery?preview`)).body;
  await owner.get(preview.archiveUrl);
  expect(await standing()).toMatchObject({
    deliveredAt: START,
    openedAt: null,
    downloadedAt: null,
  });

  await service.advance(HOUR);
  const viewer = await visit(service, booking.shareLink);
  await service.advance(HOUR);
  await viewer.get(viewer.opened.archiveUrl);
  expect(await standing()).toMatchObject({
    openedAt: START + HOUR,
    downloadedAt: START + 2 * HOUR,
  });
});

test('an owner who opens the client’s link sees what the client sees, and a preview shows more', async () => {
  const service = await testService();
  const { booking } = await deliveredGallery(service, 1, { stage: null });
  const both = await visit(service, booking.clientLink);
  await both.post('/api/admin/login', OWNER);
  expect((await both.get(`${both.path}/gallery`)).body).toMatchObject({
    level: 'client',
    photos: [],
  });
  expect((await both.get(`${both.path}/gallery?preview`)).body).toMatchObject({
    level: 'owner',
    gallery: { count: 1 },
  });
});

test('a gallery warns a week before its last day, closes at that midnight, and loses nothing', async () => {
  const service = await testService();
  const { booking, photos, owner, admin } = await deliveredGallery(service, 1);
  const setLastDay = (lastDay) => owner.patch(`${admin}/delivery`, { lastDay });
  const client = await visit(service, booking.clientLink);
  for (const bad of ['2027-10-31', '2028-02-30', '2999-01-01']) {
    expect((await setLastDay(bad)).body.error.field).toBe('lastDay');
  }
  await setLastDay('2027-11-12');
  await setLastDay('2027-11-20');
  const midnight = Date.parse('2027-11-21T00:00-05:00');

  await service.advance(midnight - 7 * DAY - START - 1);
  expect(mailOf(service, 'gallery-closing')).toEqual([]);
  await service.advance(7 * DAY);
  expect(mailOf(service, 'gallery-closing').map(({ subject }) => subject)).toEqual([
    'Your gallery is open until Sat, Nov 20',
  ]);
  expect(await reach(client, photos[0])).toEqual([200, 200, 200, 200]);

  await service.advance(1);
  expect(await reach(client, photos[0])).toEqual([403, 403, 403, 403]);
  expect((await client.get(`${client.path}/gallery`)).body).toMatchObject({
    photos: [],
    gallery: { state: 'closed' },
  });
  expect((await owner.post(`${admin}/deliver`, { again: true })).status).toBe(409);

  await setLastDay(null);
  expect(await reach(client, photos[0])).toEqual([200, 200, 200, 200]);
});

test('a long gallery comes in two parts, and follows her changes of cover and photos', async () => {
  const service = await testService();
  const { booking, photos, owner, admin } = await deliveredGallery(service, 2);
  listCopies(service, photos[0], 98);
  const viewer = await visit(service, booking.reference);
  const rest = (await viewer.get(viewer.opened.nextUrl)).body.photos;
  const listAll = async (headers = {}) =>
    (await (await viewer.request(`${viewer.path}/photos`, { headers })).json()).photos;
  expect([viewer.opened.photos.length, rest.length]).toEqual([48, 52]);
  expect([...viewer.opened.photos, ...rest]).toEqual(
    await listAll({ 'accept-encoding': 'identity' }),
  );

  await owner.post(`${admin}/photos/remove`, { ids: [photos[0].id] });
  await owner.put(`${admin}/photos/cover`, { id: rest[9].id });
  expect(await listAll()).toHaveLength(99);
  expect((await viewer.get(`${viewer.path}/gallery`)).body.gallery.cover.id).toBe(rest[9].id);
});

test('a picture is for the browser’s own cache alone, which must ask again, and so sees a re-edit', async () => {
  const service = await testService();
  const { booking, photos } = await deliveredGallery(service, 1);
  const viewer = await visit(service, booking.shareLink);
  const { url } = viewer.opened.photos[0].previews[0];
  const { headers } = await viewer.get(url);
  expect(headers.get('cache-control')).toBe('private, no-cache');

  const askAgain = () =>
    viewer.request(url, {
      headers: { 'if-none-match': headers.get('etag'), 'cache-control': 'max-age=0' },
    });
  expect((await askAgain()).status).toBe(304);
  await replacePhoto(service, booking.reference, photos[0]);
  expect((await askAgain()).status).toBe(200);
});

test('nothing that is served tells where it was taken', async () => {
  const service = await testService();
  const { reference, shareLink } = await book(service);
  const owner = await service.owner();
  await upload(owner, reference, 'home.jpg', await makePhoto({ gps: true }));
  await service.settle();
  await owner.post(`/api/admin/bookings/${reference}/deliver`);
  const viewer = await visit(service, shareLink);
  const [{ previews, originalUrl }] = viewer.opened.photos;
  for (const url of [originalUrl, ...previews.map((preview) => preview.url)]) {
    const tags = Object.keys(await readTags(await bytesOf(await viewer.request(url)))).join();
    expect(tags).toContain('ImageWidth');
    expect(tags).not.toContain('GPS');
  }
});

test('a gallery is owed from the end of the session until it is delivered', async () => {
  const service = await testService();
  const { booking, owner, admin } = await deliveredGallery(service, 1, { stage: null });
  await service.advance(booking.startAt - START + HOUR - 1);
  expect(galleriesOwed(service.context)).toEqual([]);
  await service.advance(1);
  expect(galleriesOwed(service.context)).toMatchObject([{ reference: booking.reference }]);
  await owner.post(`${admin}/deliver`);
  expect(galleriesOwed(service.context)).toEqual([]);
  expect((await owner.get('/api/admin/gallery-count')).body).toEqual({ galleries: 1 });
});

test('no gallery is owed for a session that was rained out', async () => {
  const service = await testService();
  const { booking, owner, admin } = await deliveredGallery(service, 1, { stage: null });
  await owner.post(`${admin}/rain-check`);
  await service.advance(booking.startAt - START + 2 * HOUR);
  expect(galleriesOwed(service.context)).toEqual([]);
});
