import type { Sharp } from 'sharp';
import { rgbaToThumbHash } from 'thumbhash';
import type { PreviewFormat } from '../../shared/photo.ts';
import { decode } from './decode.ts';
import type { Image } from './inspect.ts';
import { open, release, toPixels, type Pixels } from './pixels.ts';

export interface Size {
  width: number;
  format: PreviewFormat;
  /** Each format has a default that suits skin and skies. */
  quality?: number;
}

export interface MadePreview extends Size {
  height: number;
  data: Buffer;
}

export interface Placeholders {
  /** About 30 characters of base64, for long lists. */
  thumbhash: string;
  /** A data: URL of about 200 characters, for pages with no JavaScript. */
  lqip: string;
}

/** Keeps a very tall picture within what WebP can hold. */
const MAX_HEIGHT = 8000;
const PLACEHOLDER_EDGE = 20;

/** `thrifty` saves about 6% of the bytes for twice the work, and looks the same. */
export type Effort = 'quick' | 'thrifty';

export function encode(
  pipeline: Sharp,
  format: PreviewFormat,
  effort: Effort,
  quality?: number,
): Promise<Buffer> {
  const isThrifty = effort === 'thrifty';
  switch (format) {
    case 'webp':
      return pipeline.webp({ quality: quality ?? 78, effort: isThrifty ? 2 : 0 }).toBuffer();
    case 'avif':
      return pipeline.avif({ quality: quality ?? 55, effort: 0 }).toBuffer();
    case 'jpeg':
      return pipeline
        .flatten({ background: 'white' })
        .jpeg({ quality: quality ?? 84, optimiseCoding: isThrifty })
        .toBuffer();
  }
}

async function placeholders(pixels: Pixels): Promise<Placeholders> {
  const tiny = await toPixels(
    open(pixels).resize(PLACEHOLDER_EDGE, PLACEHOLDER_EDGE, { fit: 'inside' }).ensureAlpha(),
  );
  const webp = await open(tiny).webp({ quality: 40, effort: 0 }).toBuffer();
  return {
    thumbhash: Buffer.from(rgbaToThumbHash(tiny.raw.width, tiny.raw.height, tiny.data)).toString(
      'base64',
    ),
    lqip: `data:image/webp;base64,${webp.toString('base64')}`,
  };
}

/**
 * Upright sRGB copies with no metadata, smallest first. The file is decoded once, and each size is
 * made from the one above it. Nothing is enlarged, so sizes wider than the photo become one.
 */
export async function makePreviews(
  image: Image,
  sizes: Size[],
  effort: Effort = 'thrifty',
): Promise<{ previews: MadePreview[] } & Placeholders> {
  const shape = image.height / image.width;
  const widest = Math.min(image.width, Math.ceil(MAX_HEIGHT / shape));
  const previews: MadePreview[] = [];
  let pixels: Pixels | undefined;

  for (const { format, quality, width: wanted } of sizes.toSorted((a, b) => b.width - a.width)) {
    const width = Math.min(wanted, widest);
    const height = Math.min(Math.max(Math.round(width * shape), 1), 2 * MAX_HEIGHT);
    if (previews.some((made) => made.width === width && made.format === format)) continue;

    pixels ??= await decode(image, width, height);
    if (pixels.raw.width !== width) {
      const larger: Pixels = pixels;
      pixels = await toPixels(open(larger).resize(width, height, { fit: 'fill' }));
      release(larger.data);
    }
    previews.unshift({
      width,
      height,
      format,
      data: await encode(open(pixels), format, effort, quality),
    });
  }
  if (!pixels) throw new Error('Previews need at least one size.');
  return { previews, ...(await placeholders(pixels)) };
}
