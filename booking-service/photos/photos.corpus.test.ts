import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { sharp } from '../images/sharp.ts';
import { locationTags, readTags, shoot, tagIn, withTags } from '../testing/photos.ts';
import { startTestService } from '../testing/service.ts';

const folder = path.join(process.env.CORPUS_DIR, 'photos');
const fileAt = (name) => fs.readFileSync(path.join(folder, name));
const answers = JSON.parse(fileAt('dimensions.json'));

let service;
beforeAll(async () => void (service = await startTestService()));
afterAll(() => service.stop());

/** A picture as it shows on white, in few enough pixels that compression leaves no trace. */
async function seen(picture) {
  const whole = picture.flatten({ background: 'white' }).toColourspace('srgb').raw();
  const { data, info } = await whole.toBuffer({ resolveWithObject: true });
  return sharp(data, { raw: info }).resize(8, 8, { fit: 'fill' }).raw().toBuffer();
}

/** The mean difference of a channel, out of 255. */
async function difference(first, second) {
  const [a, b] = [await seen(first), await seen(second)];
  return a.reduce((sum, value, index) => sum + Math.abs(value - b[index]), 0) / a.length;
}

test.each(Object.keys(answers))(
  '%s is upright, true in colour and free of its location',
  async (name) => {
    const { width, height, gps, sharpDecodes } = answers[name];
    const bytes = fileAt(name);
    const { photo, original, previews } = await (
      await shoot(service)
    ).keep(path.basename(name), bytes);
    expect(photo).toMatchObject({ state: 'ready', width, height });

    const [before, after] = [await readTags(bytes), await readTags(original)];
    if (gps) expect(locationTags(before)).not.toEqual([]);
    expect(locationTags(after)).toEqual([]);
    expect(original.equals(bytes) || Boolean(tagIn(after, 'ImageDataHash'))).toBe(true);
    for (const tag of ['ImageDataHash', 'Copyright', 'Orientation', 'Model', 'DateTimeOriginal']) {
      expect(tagIn(after, tag)).toEqual(tagIn(before, tag));
    }
    expect((await sharp(original).metadata()).icc).toEqual((await sharp(bytes).metadata()).icc);

    for (const preview of previews) {
      const header = await sharp(preview).metadata();
      expect(header.width / header.height).toBeCloseTo(width / height, 1);
      expect(locationTags(await readTags(preview))).toEqual([]);
    }
    if (sharpDecodes) {
      const upright = name.replace(/^(orientation.*_)\d/, '$11');
      expect(
        await difference(sharp(previews.at(-1)), sharp(fileAt(upright), { autoOrient: true })),
      ).toBeLessThan(3);
    }
  },
);

test('a HEIC named .jpg is known by its content, and converted from Display P3', async () => {
  const bytes = fileAt('camera/IMG_5195.HEIC');
  const { photo, previews } = await (await shoot(service)).keep('IMG_5195.jpg', bytes);
  expect(photo).toMatchObject({ state: 'ready', format: 'heic' });

  // Turned back into Display P3, the preview gives the file's own numbers.
  const { data, width, height } = await (await import('heic-decode')).default({ buffer: bytes });
  const own = () => sharp(data, { raw: { width, height, channels: 4 } });
  const backInP3 = await difference(own(), sharp(previews.at(-1)).withIccProfile('p3'));
  expect(backInP3).toBeLessThan((await difference(own(), sharp(previews.at(-1)))) / 2);
});

test('a HEIC that is cut short is never ready, and the next photo is', async () => {
  const { send, keep, listing } = await shoot(service);
  await send('half.heic', fileAt('camera/IMG_5195.HEIC').subarray(0, 400_000));
  await keep('whole.webp', fileAt('formats/photo.webp'));
  const ready = (await listing()).photos.filter(({ state }) => state !== 'failed');
  expect(ready).toMatchObject([{ name: 'whole.webp', state: 'ready' }]);
});

test('a HEIC taken with the phone turned is upright', async () => {
  const { keep } = await shoot(service);
  const bytes = fileAt('camera/IMG_5195.HEIC');
  const plain = await keep('plain.heic', bytes);
  const turned = await keep(
    'turned.heic',
    await withTags(bytes, { 'QuickTime:Rotation#': 3, 'Orientation#': 6 }),
  );

  expect(turned.photo).toMatchObject({ width: 3313, height: 2566 });
  expect(
    await difference(sharp(turned.previews[0]), sharp(plain.previews[0]).rotate(90)),
  ).toBeLessThan(3);
});
