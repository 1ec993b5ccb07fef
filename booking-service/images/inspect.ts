import type { Metadata } from 'sharp';
import { AppError } from '../../shared/errors.ts';
import {
  MAX_PHOTO_PIXELS,
  notAPhoto,
  PHOTO_FORMATS,
  type PhotoFormat,
} from '../../shared/photo.ts';
import { sharp } from './sharp.ts';

export interface Image {
  /** A path, or the file's bytes. */
  source: string | Buffer;
  name: string;
  format: PhotoFormat;
  /** Upright. */
  width: number;
  height: number;
  header: Metadata;
}

function formatOf({ format, compression }: Metadata): PhotoFormat | undefined {
  if (format === 'heif') return compression === 'av1' ? 'avif' : 'heic';
  return format in PHOTO_FORMATS ? (format as PhotoFormat) : undefined;
}

export function damaged(name: string): AppError {
  return new AppError('invalid', `${name} is damaged or cut short. Export or copy it again.`);
}

/** Reads only the header, and refuses by name whatever is not a photo within the limits. */
export async function inspectImage(source: string | Buffer, name: string): Promise<Image> {
  let header: Metadata;
  try {
    header = await sharp(source, { limitInputPixels: false }).metadata();
  } catch (error) {
    const isUnknown = /unsupported image format|is empty/.test(String(error));
    throw isUnknown ? notAPhoto(name) : damaged(name);
  }

  const format = formatOf(header);
  if (!format) throw notAPhoto(name);

  const { width, height } = header.autoOrient;
  if (width * height > MAX_PHOTO_PIXELS) {
    throw new AppError(
      'too-large',
      `${name} is ${width} × ${height} pixels, over the limit of ${MAX_PHOTO_PIXELS / 1e6} megapixels. Export it at a smaller size.`,
    );
  }
  return { source, name, format, width, height, header };
}
