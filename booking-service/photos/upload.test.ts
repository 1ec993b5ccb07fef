import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import { MAX_NAME_LENGTH, MAX_PHOTO_BYTES } from '../../shared/photo.ts';
import { sharp } from '../images/sharp.ts';
import {
  claiming,
  keysOf,
  looseFiles,
  makePhoto,
  shoot,
  storedKeys,
  tus,
  upload,
} from '../testing/photos.ts';
import { testService } from '../testing/vitest.ts';
import { listPhotos } from './photos.ts';

test('a photo is kept byte for byte, with previews whose sizes and checksums are on record', async () => {
  const { service, keep } = await shoot(await testService());
  const bytes = await makePhoto({ width: 3000, height: 2000 });
  const { photo, original, previews } = await keep('IMG_1.jpg', bytes);

  expect(original.equals(bytes)).toBe(true);
  expect(photo).toMatchObject({ state: 'ready', bytes: bytes.length, crc32: crc32(bytes) });
  expect(photo.previews.map(({ width }) => width)).toEqual([400, 800, 1280, 2000]);
  for (const [index, data] of previews.entries()) {
    const { width, height, format } = await sharp(data).metadata();
    expect(photo.previews[index]).toEqual({
      width,
      height,
      format,
      bytes: data.length,
      crc32: crc32(data),
    });
  }
  expect(await storedKeys(service)).toEqual(keysOf([photo]));
  expect(await looseFiles(service)).toEqual([]);
});

test.each(['jpeg', 'png', 'webp', 'tiff', 'avif'])(
  'a %s is known by its content, whatever its name',
  async (format) => {
    const { keep } = await shoot(await testService());
    const { photo } = await keep('scan.dat', await makePhoto({ format }));
    expect(photo).toMatchObject({
      state: 'ready',
      format,
      name: 'scan.dat',
      width: 600,
      height: 400,
    });
  },
);

test('the same file is stored once, under any name and even when sent at the same moment', async () => {
  const { service, booking, send } = await shoot(await testService());
  const bytes = await makePhoto({ gps: true });
  const together = await Promise.all(['a.jpg', 'b.jpg', 'c.jpg'].map((name) => send(name, bytes)));
  const receipts = [...together, await send('d.jpg', bytes)].map(({ receipt }) => receipt);
  await service.settle();

  expect(receipts.map(({ outcome }) => outcome).sort()).toEqual([
    'added',
    'duplicate',
    'duplicate',
    'duplicate',
  ]);
  expect(new Set(receipts.map(({ id }) => id)).size).toBe(1);
  expect(await storedKeys(service)).toEqual(keysOf(listPhotos(service.context, booking.id)));
});

test('two bookings each keep their own copy of one file', async () => {
  const service = await testService();
  const [first, second] = [await shoot(service), await shoot(service)];
  const bytes = await makePhoto();
  await first.send('a.jpg', bytes);
  expect((await second.send('a.jpg', bytes)).receipt.outcome).toBe('added');
});

test('a name keeps its accents, in one form, and loses its folders', async () => {
  const { send, names } = await shoot(await testService());
  await send(`..\\card/${'José & Zoë 李.jpg'.normalize('NFD')}`, await makePhoto());
  expect(await names()).toEqual(['José & Zoë 李.jpg']);
});

test('what is not a photo is refused by name with advice, and leaves nothing behind', async () => {
  const { service, send, names } = await shoot(await testService());
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  const cases = [
    [
      'notes.jpg',
      Buffer.from('Call Maya about Saturday.'),
      'is not a JPEG, PNG, WebP, TIFF, AVIF or HEIC photo',
    ],
    ['logo.png', Buffer.from(svg), 'is not a JPEG'],
    ['wave.gif', await makePhoto({ format: 'gif' }), 'is not a JPEG'],
    ['IMG_1.CR3', await makePhoto(), 'is a RAW file'],
    ['nothing.jpg', Buffer.alloc(0), 'is empty'],
    ['stub.jpg', (await makePhoto()).subarray(0, 40), 'is damaged'],
  ];
  for (const [name, bytes, reason] of cases) {
    const { status, error } = await send(name, bytes);
    expect([status, error.message]).toEqual([400, expect.stringContaining(`${name} ${reason}`)]);
    expect(error.message).toContain('Export');
  }
  expect(await names()).toEqual([]);
  expect([...(await storedKeys(service)), ...(await looseFiles(service))]).toEqual([]);
});

test('a photo that is cut short fails alone, and a whole copy can follow it', async () => {
  const { service, send, listing } = await shoot(await testService());
  const bytes = await makePhoto({ width: 2400, height: 1600 });
  await send('a.jpg', bytes.subarray(0, bytes.length / 2));
  await send('b.jpg', bytes);
  await service.settle();

  expect((await listing()).photos).toMatchObject([
    {
      name: 'a.jpg',
      state: 'failed',
      error: 'a.jpg is damaged or cut short. Export or copy it again.',
    },
    { name: 'b.jpg', state: 'ready' },
  ]);
});

test('a 102-megapixel photo goes in', async () => {
  const { keep } = await shoot(await testService());
  const create = { width: 11648, height: 8736, channels: 3, background: 'tan' };
  const { photo } = await keep(
    'gfx.jpg',
    await sharp({ create }).jpeg({ optimiseCoding: false }).toBuffer(),
  );
  expect(photo).toMatchObject({ state: 'ready', width: 11648, height: 8736 });
});

test('a file just past a limit is refused with the limit stated', async () => {
  const { booking, owner, send } = await shoot(await testService());
  const create = (filename, bytes) =>
    tus.create(owner, { reference: booking.reference, filename }, bytes);

  expect((await create('big.tif', MAX_PHOTO_BYTES)).status).toBe(201);
  expect(await create('big.tif', MAX_PHOTO_BYTES + 1)).toMatchObject({
    status: 413,
    error: { message: expect.stringContaining('big.tif is over the limit of 200 MB') },
  });

  expect((await send('edge.jpg', await claiming(20000, 10000))).status).toBe(204);
  for (const [width, height] of [
    [20000, 10001],
    [17000, 17000],
  ]) {
    expect(await send('vast.jpg', await claiming(width, height))).toMatchObject({
      status: 413,
      error: { message: expect.stringMatching(/^vast.jpg .* limit of 200 megapixels/) },
    });
  }

  expect((await create('a'.repeat(MAX_NAME_LENGTH), 10)).status).toBe(201);
  expect((await create('a'.repeat(MAX_NAME_LENGTH + 1), 10)).error.message).toContain(
    'over 255 characters',
  );
});

test('an upload needs the owner, a booking and a name, and cannot be read back', async () => {
  const { service, booking, owner } = await shoot(await testService());
  const { reference } = booking;
  const bytes = await makePhoto();

  expect((await upload(service.visitor(), reference, 'a.jpg', bytes)).status).toBe(401);
  expect((await upload(owner, 'NOSUCH', 'a.jpg', bytes)).status).toBe(404);
  expect((await tus.create(owner, { filename: 'a.jpg' }, 10)).error.message).toContain('reference');
  expect((await tus.create(owner, { reference }, 10)).error.message).toContain('filename');
  expect((await tus.create(owner, { reference, filename: 'a.jpg' }, 'many')).status).toBe(400);

  const { url } = await tus.create(
    owner,
    { reference: ` ${reference.toLowerCase()} `, filename: 'a.jpg' },
    10,
  );
  expect((await owner.get(url)).status).toBe(405);
  expect((await tus.cancel(owner, `${url}.json`)).status).toBe(404);
  expect((await tus.send(service.visitor(), url, bytes.subarray(0, 5))).status).toBe(401);
  expect((await tus.send(owner, url, bytes.subarray(0, 5), 3)).status).toBe(409);
});

test('uploads are refused while the disk is nearly full, those under way too', async () => {
  const { service, booking, owner, send } = await shoot(await testService());
  const bytes = await makePhoto();
  const { url } = await tus.create(
    owner,
    { reference: booking.reference, filename: 'a.jpg' },
    bytes.length,
  );

  await service.restart({ MIN_FREE_DISK_MB: '1000000000' });
  expect(await send('b.jpg', bytes)).toMatchObject({ status: 507, error: { code: 'disk-full' } });
  expect((await tus.send(owner, url, bytes)).status).toBe(507);

  await service.restart({ MIN_FREE_DISK_MB: '0' });
  expect((await tus.send(owner, url, bytes)).receipt.outcome).toBe('added');
});
