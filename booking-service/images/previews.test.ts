import { thumbHashToAverageRGBA } from 'thumbhash';
import { expect, test } from 'vitest';
import { makePhoto } from '../testing/photos.ts';
import { inspectImage } from './inspect.ts';
import { makePreviews } from './previews.ts';
import { sharp } from './sharp.ts';
import { watermark } from './watermark.ts';

const flat = (background, width = 64, height = 64, channels = 3) =>
  sharp({ create: { width, height, channels, background } });

async function previewsOf(bytes, sizes = [{ width: 32, format: 'jpeg' }]) {
  return makePreviews(await inspectImage(bytes, 'photo'), sizes);
}

/** The numbers in the file, as a screen that ignores profiles would show them. */
async function firstPixel(bytes) {
  const { data, info } = await sharp(bytes, { ignoreIcc: true })
    .raw()
    .toBuffer({ resolveWithObject: true });
  return [...data.subarray(0, info.channels)];
}

function expectColour(actual, wanted, tolerance) {
  expect(
    Math.max(...wanted.map((value, index) => Math.abs(value - actual[index]))),
  ).toBeLessThanOrEqual(tolerance);
}

const SKIN = { r: 222, g: 152, b: 118 };

// Ink cannot hold every colour of a screen, so some of the tone is lost on the way into CMYK.
test.each([
  ['sRGB', (tone) => tone.withIccProfile('srgb').jpeg(), 2],
  ['Display P3', (tone) => tone.withIccProfile('p3').jpeg(), 2],
  ['Display P3 in AVIF', (tone) => tone.withIccProfile('p3').avif({ quality: 90, effort: 0 }), 3],
  ['CMYK', (tone) => tone.toColourspace('cmyk').withIccProfile('cmyk').jpeg({ quality: 95 }), 8],
])('a skin tone saved as %s has the same previews', async (_, save, tolerance) => {
  const { previews } = await previewsOf(await save(flat(SKIN)).toBuffer());
  expectColour(await firstPixel(previews[0].data), Object.values(SKIN), tolerance);
});

test('a 16-bit file with a profile is converted like its 8-bit twin', async () => {
  const eight = await flat(SKIN).withIccProfile('p3').png().toBuffer();
  const sixteen = await sharp(eight)
    .keepIccProfile()
    .toColourspace('rgb16')
    .tiff({ compression: 'none' })
    .toBuffer();
  expect(await sharp(sixteen).metadata()).toMatchObject({ depth: 'ushort', hasProfile: true });
  expectColour(
    await firstPixel((await previewsOf(sixteen)).previews[0].data),
    Object.values(SKIN),
    2,
  );
});

test('transparency is kept in WebP, and is white in JPEG', async () => {
  const clear = await flat({ r: 0, g: 0, b: 0, alpha: 0 }, 64, 64, 4).png().toBuffer();
  const { previews } = await previewsOf(clear, [
    { width: 32, format: 'webp' },
    { width: 64, format: 'jpeg' },
  ]);
  expect((await firstPixel(previews[0].data))[3]).toBe(0);
  expect(await firstPixel(previews[1].data)).toEqual([255, 255, 255]);
});

test('sizes wider than the photo become one, at its own width', async () => {
  const sizes = [1600, 300, 800].map((width) => ({ width, format: 'avif' }));
  expect((await previewsOf(await makePhoto(), sizes)).previews).toMatchObject([
    { width: 300, height: 200 },
    { width: 600, height: 400 },
  ]);
});

test.each([
  [1, 1],
  [30_000, 2],
  [2, 30_000],
])('a picture of %i × %i pixels has previews', async (width, height) => {
  const bytes = await flat(SKIN, width, height).png().toBuffer();
  const { previews } = await previewsOf(bytes, [{ width: 400, format: 'webp' }]);
  expect(await sharp(previews[0].data).metadata()).toMatchObject({
    width: previews[0].width,
    height: previews[0].height,
  });
});

test('both placeholders are tiny, and have the photo’s colour', async () => {
  const { thumbhash, lqip } = await previewsOf(await flat(SKIN).png().toBuffer());
  const { r, g, b } = thumbHashToAverageRGBA(Buffer.from(thumbhash, 'base64'));
  expectColour(
    [r, g, b].map((part) => part * 255),
    Object.values(SKIN),
    8,
  );
  expectColour(await firstPixel(Buffer.from(lqip.split(',')[1], 'base64')), Object.values(SKIN), 8);
  expect(thumbhash.length + lqip.length).toBeLessThan(300);
});

test.each(['white', 'black'])(
  'a watermark shows in every quarter of a %s photo',
  async (colour) => {
    const marked = await watermark(await flat(colour, 800, 600).webp().toBuffer(), 'webp');
    expect(await sharp(marked).metadata()).toMatchObject({
      width: 800,
      height: 600,
      format: 'webp',
    });
    for (const [left, top] of [
      [0, 0],
      [400, 0],
      [0, 300],
      [400, 300],
    ]) {
      const quarter = await sharp(marked)
        .extract({ left, top, width: 400, height: 300 })
        .png()
        .toBuffer();
      const { min, max } = (await sharp(quarter).stats()).channels[0];
      expect(max - min).toBeGreaterThan(30);
    }
  },
);
