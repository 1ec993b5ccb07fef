import pLimit from 'p-limit';
import type { ResizeOptions } from 'sharp';
import { MAX_PHOTO_PIXELS } from '../../shared/photo.ts';
import { heicToPng } from './heic.ts';
import { damaged, type Image } from './inspect.ts';
import { release, toPixels, type Pixels } from './pixels.ts';
import { putVisitorsFirst } from './priority.ts';
import { sharp } from './sharp.ts';

/** Two decoders that each hold more than this would take the service past 400 MB. */
const LARGE_DECODE_BYTES = 64 * 1024 * 1024;
const oneLargeAtATime = pLimit(1);

/** A baseline JPEG, a plain PNG and a TIFF are read in strips. The rest are held whole. */
function isLarge({ format, width, height, header }: Image): boolean {
  if (format === 'heic') return true;
  const isHeldWhole = header.isProgressive || format === 'avif' || format === 'webp';
  const samples = header.chromaSubsampling === '4:2:0' ? 1.5 : header.channels;
  return isHeldWhole && width * height * samples * 2 > LARGE_DECODE_BYTES;
}

/** The names of the profile that cameras and Lightroom embed, and of libvips's, whole and in UTF-16. */
const SRGB_NAMES = ['sRGB IEC61966-2.1\0', '\0\0\0\x08\0\0\0\x1c\0s\0R\0G\0B'];

/** Converting it to sRGB would change nothing. */
function isStandardSrgb(profile: Buffer): boolean {
  return SRGB_NAMES.some((name) => profile.includes(name));
}

async function read(image: Image, size: ResizeOptions): Promise<Pixels> {
  const { icc, space } = image.header;
  const png = image.format === 'heic' ? await heicToPng(image, size) : undefined;

  // Left alone, sharp converts colours before it shrinks, on several times the pixels, and leaves
  // 16-bit ones in Display P3. Asking for the profile at the end mends both.
  const isRgb = space === 'srgb' || space === 'rgb16';
  const pipeline = sharp(png ?? image.source, {
    autoOrient: true,
    ignoreIcc: isRgb,
    limitInputPixels: MAX_PHOTO_PIXELS,
  }).resize(size);
  if (isRgb && icc && !isStandardSrgb(icc)) pipeline.withIccProfile('srgb');
  const pixels = await toPixels(pipeline.toColourspace('srgb'));
  if (png) release(png);
  return pixels;
}

/** The photo in sRGB, at exactly this size. */
export async function decode(image: Image, width: number, height: number): Promise<Pixels> {
  putVisitorsFirst();
  const work = (): Promise<Pixels> => read(image, { width, height, fit: 'fill' });
  try {
    return await (isLarge(image) ? oneLargeAtATime(work) : work());
  } catch (cause) {
    throw Object.assign(damaged(image.name), { cause });
  }
}
