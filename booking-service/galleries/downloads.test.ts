import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'content-disposition';
import { expect, test } from 'vitest';
import { originalKey } from '../photos/keys.ts';
import {
  bytesOf,
  deliveredGallery,
  digestOf,
  inflate,
  openZip,
  openZipBytes,
  visit,
} from '../testing/galleries.ts';
import { outbox } from '../testing/mail.ts';
import { addPhotos } from '../testing/photos.ts';
import { hasS3 } from '../testing/s3.ts';
import { testService } from '../testing/vitest.ts';

async function downloading(names = 3, { env = {}, ...options } = {}) {
  const service = await testService({ env });
  const gallery = await deliveredGallery(service, names, options);
  const viewer = await visit(service, gallery.booking.shareLink);
  return {
    ...{ ...gallery, service, viewer },
    url: viewer.opened.archiveUrl,
    plan: (wanted = {}) => viewer.post(`${viewer.path}/downloads`, wanted),
    unzip: async (url) => openZipBytes(service, await bytesOf(await viewer.request(url))),
  };
}

const savedName = ({ headers }) => parse(headers.get('content-disposition')).parameters.filename;

test('the zip holds every original under her own name, at its announced length', async () => {
  const { service, viewer, photos, url, plan } = await downloading([
    'José & Zoë 李.jpg',
    'a.jpg',
    'a.jpg',
  ]);
  const response = await viewer.request(url);
  const zip = await bytesOf(response);
  expect(savedName(response)).toBe('all-photos.zip');
  expect([Number(response.headers.get('content-length')), (await plan()).body.bytes]).toEqual([
    zip.length,
    zip.length,
  ]);
  expect(Object.fromEntries(openZipBytes(service, zip))).toEqual({
    'José & Zoë 李.jpg': await digestOf(service, photos[0]),
    'a.jpg': await digestOf(service, photos[1]),
    'a (2).jpg': await digestOf(service, photos[2]),
  });

  const alone = await viewer.request(viewer.opened.photos[2].originalUrl);
  expect(savedName(alone)).toBe('José & Zoë 李.jpg');
  expect(await bytesOf(alone)).toEqual(await service.context.store.read(originalKey(photos[0])));
});

test('a choice of photos in web size is a zip of just those, as JPEGs', async () => {
  const { viewer, photos, plan, unzip } = await downloading(['a.png', 'b.png', 'c.png'], {
    photo: { format: 'png' },
  });
  const photoIds = [photos[2].id, photos[0].id, photos[0].id];
  const { body } = await plan({ photoIds, size: 'web', name: 'selected-images' });
  expect([...(await unzip(body.archiveUrl)).keys()]).toEqual(['a.jpg', 'c.jpg']);
  expect(savedName(await viewer.request(body.archiveUrl, { method: 'HEAD' }))).toBe(
    'selected-images.zip',
  );
  expect(body.files[0].bytes).toBe(viewer.opened.photos[0].webBytes);

  expect((await plan({ photoIds: [] })).body.error.message).toBe('No files selected');
  expect((await plan({ photoIds: Array(20_001).fill(photos[0].id) })).status).toBe(400);
  expect((await viewer.get(`${viewer.path}/archive?selection=unknown`)).status).toBe(404);
});

test('only the latest 50 links to a choice of photos are kept', async () => {
  const { viewer, photos, plan } = await downloading(6);
  const links = [];
  for (let choice = 1; choice <= 51; choice += 1) {
    const photoIds = photos.filter((_, index) => choice & (1 << index)).map(({ id }) => id);
    links.push((await plan({ photoIds })).body.archiveUrl);
  }
  expect((await viewer.get(links[0])).body.error.message).toMatch(/^This download has lapsed/);
  expect((await viewer.get(links[1])).status).toBe(200);
});

test('a download past the cap is refused with the cap in the message', async () => {
  const { service, viewer, photos, url, plan } = await downloading(2, {
    env: { MAX_DOWNLOAD_MB: '2' },
  });
  await inflate(service, photos, 1_000_000);
  expect((await plan()).status).toBe(200);
  await inflate(service, [photos[0]], 1_000_001);
  for (const { body } of [await plan(), await viewer.get(url)]) {
    expect(body.error.message).toBe('Too many or too large files (>2MB). Try fewer at once.');
  }
});

test('while the balance is owed, full size is held and web size is not', async () => {
  const { viewer, owner, admin, url } = await downloading(1);
  await owner.put(`${admin}/hold`, { holdsDownloads: true });
  for (const held of [url, viewer.opened.photos[0].originalUrl]) {
    expect((await viewer.get(held)).body.error.message).toBe(
      'Full-size downloads open once the balance is paid.',
    );
  }
  expect((await viewer.get(`${url}?size=web`)).status).toBe(200);
  expect((await viewer.get(`${viewer.path}/gallery`)).body.gallery.downloadSizes).toEqual(['web']);
});

test('a zip or an original resumes across a restart, and starts over if it has changed', async () => {
  const { service, viewer, booking, url } = await downloading();
  const resume = (address, range, tag) =>
    viewer.request(address, { headers: { range, 'if-range': tag } });
  const tags = [];
  for (const address of [url, viewer.opened.photos[0].originalUrl]) {
    const first = await viewer.request(address);
    const [whole, tag] = [await bytesOf(first), first.headers.get('etag')];
    tags.push(tag);
    await service.restart();
    const rest = await resume(address, 'bytes=3000-', tag);
    expect([rest.status, rest.headers.get('content-range')]).toEqual([
      206,
      `bytes 3000-${whole.length - 1}/${whole.length}`,
    ]);
    expect(await bytesOf(rest)).toEqual(whole.subarray(3000));
    expect(await bytesOf(await resume(address, 'bytes=-50', tag))).toEqual(whole.subarray(-50));
    expect(await bytesOf(await resume(address, 'bytes=soon', tag))).toEqual(whole);
    expect((await resume(address, `bytes=${whole.length}-`, tag)).status).toBe(416);
  }

  await addPhotos(service, booking.reference, ['late.jpg']);
  const changed = await resume(url, 'bytes=3000-', tags[0]);
  expect(changed.status).toBe(200);
  expect(openZipBytes(service, await bytesOf(changed)).size).toBe(4);
});

test('a missing file is left out, and named to the client, in the zip and to the owner', async () => {
  const { service, viewer, owner, admin, photos, url, plan, unzip } = await downloading();
  const { store } = service.context;
  const lost = await store.read(originalKey(photos[1]));
  await store.remove(originalKey(photos[1]));

  expect((await plan()).body.unreadable).toEqual(['IMG_2.jpg']);
  expect([...(await unzip(url)).keys()]).toEqual(['MISSING PHOTOS.txt', 'IMG_1.jpg', 'IMG_3.jpg']);
  expect((await viewer.get(viewer.opened.photos[1].originalUrl)).body.error.message).toMatch(
    /^IMG_2.jpg could not be read/,
  );
  const told = outbox(service).filter(({ key }) => key.startsWith('unreadable'));
  expect(told).toMatchObject([{ toOwner: 1, text: expect.stringContaining('IMG_2.jpg') }]);
  expect((await owner.get(`${admin}/delivery`)).body.unreadable).toEqual(['IMG_2.jpg']);

  await store.write(originalKey(photos[1]), lost);
  expect([...(await unzip(url)).keys()]).toEqual(['IMG_1.jpg', 'IMG_2.jpg', 'IMG_3.jpg']);
  expect((await owner.get(`${admin}/delivery`)).body.unreadable).toEqual([]);
});

test('a file whose bytes have changed breaks off the download, and the next one names it', async () => {
  const { service, viewer, photos, url, plan, unzip } = await downloading();
  await service.context.store.write(originalKey(photos[1]), Buffer.alloc(photos[1].bytes));
  await expect(viewer.request(url).then(bytesOf)).rejects.toThrow();
  expect((await plan()).body.unreadable).toEqual(['IMG_2.jpg']);
  expect((await unzip(url)).has('IMG_2.jpg')).toBe(false);
});

test('twenty downloads canceled midway leave no file open, and blame no photo', async () => {
  const { service, viewer, photos, url, plan } = await downloading(2);
  await inflate(service, photos, 40_000_000);
  const { store } = service.context;
  const [openStream, streams] = [store.stream, []];
  store.stream = async (...given) => {
    const stream = await openStream(...given);
    streams.push(stream);
    return stream;
  };

  for (let count = 0; count < 20; count += 1) {
    const address = count % 4 === 3 ? viewer.opened.photos[0].originalUrl : url;
    const response = await viewer.request(address, {
      headers: count % 2 ? { range: 'bytes=100-' } : {},
    });
    let received = 0;
    for await (const chunk of response.body) if ((received += chunk.length) > 1e6) break;
  }
  expect(streams).toHaveLength(20);
  await expect
    .poll(() => streams.filter((stream) => !stream.closed).length, { timeout: 20_000 })
    .toBe(0);
  expect((await plan()).body.unreadable).toEqual([]);
});

// Zeros cost nothing on a disk, but an S3 server would have to store them.
test.skipIf(hasS3)(
  '4.3 GB for Dr. A. Lee, cut off and resumed, is a valid zip of the announced length',
  { timeout: 900_000 },
  async () => {
    const { service, viewer, photos, url } = await downloading(23, { name: 'Dr. A. Lee' });
    await inflate(service, photos.slice(0, -1), 196_000_000);
    const file = path.join(service.dataDir, 'large.zip');
    await using handle = await fs.promises.open(file, 'w');
    const zeros = Buffer.alloc(1 << 22);
    let received = 0;
    async function receive(response, until = Infinity) {
      for await (const chunk of response.body) {
        if (!zeros.subarray(0, chunk.length).equals(chunk))
          await handle.write(chunk, 0, chunk.length, received);
        if ((received += chunk.length) > until) break;
      }
    }

    const first = await viewer.request(url);
    await receive(first, 300_000_000);
    const rest = await viewer.request(url, {
      headers: { range: `bytes=${received}-`, 'if-range': first.headers.get('etag') },
    });
    await receive(rest);

    expect([rest.status, savedName(rest)]).toEqual([206, 'all-photos.zip']);
    expect(received).toBeGreaterThan(2 ** 32);
    expect(received).toBe(Number(first.headers.get('content-length')));
    const members = openZip(file);
    expect([members.size, members.get('IMG_23.jpg')]).toEqual([
      23,
      await digestOf(service, photos[22]),
    ]);
  },
);
