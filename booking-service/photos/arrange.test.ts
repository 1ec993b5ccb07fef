import { expect, test } from 'vitest';
import {
  addPhotos,
  keysOf,
  makePhoto,
  replacePhoto,
  shoot,
  storedKeys,
} from '../testing/photos.ts';
import { testService } from '../testing/vitest.ts';
import { originalKey } from './keys.ts';
import { listPhotos, photosRevision } from './photos.ts';

async function gallery(names) {
  const session = await shoot(await testService());
  return { ...session, photos: await addPhotos(session.service, session.booking.reference, names) };
}

test('photos stand in capture order, and those with no time follow by name', async () => {
  const { send, names, owner, address } = await shoot(await testService());
  await send('IMG_10.jpg', await makePhoto());
  await send('a.jpg', await makePhoto({ takenAt: '2027:11:13 16:05:00' }));
  await send('img_9.jpg', await makePhoto({ takenAt: '0000:00:00 00:00:00' }));
  await send('z.jpg', await makePhoto({ takenAt: '2027:11:13 16:00:00' }));
  expect(await names()).toEqual(['z.jpg', 'a.jpg', 'img_9.jpg', 'IMG_10.jpg']);

  await owner.put(`${address}/order`, { by: 'name' });
  expect(await names()).toEqual(['a.jpg', 'img_9.jpg', 'IMG_10.jpg', 'z.jpg']);
});

test('her own order holds, later photos join its end, and she can go back to capture order', async () => {
  const { owner, address, photos, names, send, listing } = await gallery(['b', 'c', 'd', 'e']);
  const [b, c, d, e] = photos.map(({ id }) => id);

  await owner.post(`${address}/move`, { ids: [e, d], before: c });
  await owner.post(`${address}/move`, { ids: [b], before: null });
  await send('a', await makePhoto());
  expect(await names()).toEqual(['d', 'e', 'c', 'b', 'a']);
  expect((await listing()).isArranged).toBe(true);

  await owner.put(`${address}/order`, { by: 'capture-time' });
  expect(await names()).toEqual(['a', 'b', 'c', 'd', 'e']);
});

test('the cover is the first photo until she chooses one, and again once that is removed', async () => {
  const { owner, address, photos, listing } = await gallery(3);
  expect((await listing()).coverId).toBe(photos[0].id);

  await owner.put(`${address}/cover`, { id: photos[1].id });
  await owner.put(`${address}/cover`, { id: photos[2].id });
  expect((await listing()).coverId).toBe(photos[2].id);

  await owner.post(`${address}/remove`, { ids: [photos[2].id] });
  expect((await listing()).coverId).toBe(photos[0].id);
});

test('one booking’s address cannot touch another’s photos', async () => {
  const { service, booking, photos } = await gallery(2);
  const { owner, address } = await shoot(service);
  const { id } = photos[1];

  expect((await owner.post(`${address}/remove`, { ids: [id] })).body).toEqual({ removed: 0 });
  expect((await owner.put(`${address}/cover`, { id })).status).toBe(404);
  expect((await owner.post(`${address}/move`, { ids: [], before: id })).status).toBe(404);
  await owner.post(`${address}/move`, { ids: [id], before: null });
  expect(listPhotos(service.context, booking.id)).toEqual(photos);
});

test('a request may name 20,000 photos and no more', async () => {
  const { owner, address } = await shoot(await testService());
  const remove = (count) =>
    owner.post(`${address}/remove`, { ids: Array(count).fill('0'.repeat(16)) });
  expect((await remove(20_000)).status).toBe(200);
  expect((await remove(20_001)).body.error.message).toBe('Please choose 20,000 photos at most.');
});

test('removing a photo frees its files, even while its previews are being made', async () => {
  const { service, booking, owner, address, photos, send } = await gallery(2);
  const revision = photosRevision(service.context, booking.id);
  const { receipt } = await send('late.jpg', await makePhoto({ width: 4000, height: 3000 }));

  await owner.post(`${address}/remove`, { ids: [photos[0].id, receipt.id] });
  await service.settle();
  expect(await storedKeys(service)).toEqual(keysOf([photos[1]]));
  expect(photosRevision(service.context, booking.id)).toBeGreaterThan(revision);
});

test('deleting a booking frees its files and no others', async () => {
  const { service, booking, owner } = await gallery(2);
  const others = await addPhotos(service, (await shoot(service)).booking.reference, 1);

  await owner.patch(`/api/admin/bookings/${booking.reference}`, { status: 'canceled' });
  expect((await owner.delete(`/api/admin/bookings/${booking.reference}`)).status).toBe(200);
  await service.settle();
  expect(await storedKeys(service)).toEqual(keysOf(others));
});

test('a re-edit is kept beside the earlier photo until she says', async () => {
  const { service, booking, owner, address, photos, listing } = await gallery(['IMG_1.jpg']);
  const [edit] = await addPhotos(service, booking.reference, ['img_1.JPG']);
  expect(edit.namesakeId).toBe(photos[0].id);

  await owner.post(`${address}/re-edits`, { ids: [edit.id], choice: 'keep-both' });
  await owner.post(`${address}/re-edits`, { ids: [edit.id], choice: 'replace' });
  expect((await listing()).photos).toMatchObject([{ namesakeId: null }, { namesakeId: null }]);
});

test('a re-edit that replaces a photo takes over its id, place and cover, and frees the old files', async () => {
  const { service, booking, owner, address, photos } = await gallery(2);
  await owner.post(`${address}/move`, { ids: [photos[1].id], before: photos[0].id });
  await owner.put(`${address}/cover`, { id: photos[1].id });

  const replaced = await replacePhoto(service, booking.reference, photos[1]);
  expect(replaced).toMatchObject({ id: photos[1].id, isCover: true, state: 'ready' });
  expect(replaced.version).not.toBe(photos[1].version);
  expect(listPhotos(service.context, booking.id)).toEqual([replaced, photos[0]]);
  expect(await storedKeys(service)).toEqual(keysOf([replaced, photos[0]]));
});

test('of two re-edits the later one stays', async () => {
  const { service, booking, owner, address, photos, keep } = await gallery(['a.jpg']);
  const edits = [await keep('a.jpg', await makePhoto()), await keep('a.jpg', await makePhoto())];
  await owner.post(`${address}/re-edits`, {
    ids: edits.map(({ photo }) => photo.id).reverse(),
    choice: 'replace',
  });
  await service.settle();

  const left = listPhotos(service.context, booking.id);
  expect(left).toMatchObject([{ id: photos[0].id }]);
  expect(await service.context.store.read(originalKey(left[0]))).toEqual(edits[1].original);
});

test('a damaged re-edit cannot replace a good photo', async () => {
  const { service, booking, owner, address, photos, keep } = await gallery(['a.jpg']);
  const { photo } = await keep(
    'a.jpg',
    (await makePhoto({ width: 2400, height: 1600 })).subarray(0, 9000),
  );

  expect(
    (await owner.post(`${address}/re-edits`, { ids: [photo.id], choice: 'replace' })).status,
  ).toBe(409);
  expect(listPhotos(service.context, booking.id)[0]).toEqual(photos[0]);
});

test('two cameras’ frames with one name are not taken for a re-edit', async () => {
  const { keep } = await shoot(await testService());
  await keep('IMG_1.jpg', await makePhoto({ takenAt: '2027:11:13 16:00:00' }));
  const { photo } = await keep('IMG_1.jpg', await makePhoto({ takenAt: '2027:11:13 16:20:00' }));
  expect(photo.namesakeId).toBeNull();
});
