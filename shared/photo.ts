import { AppError } from './errors.ts';

export const MAX_PHOTO_BYTES = 200 * 1024 * 1024;
export const MAX_PHOTO_PIXELS = 200_000_000;
export const MAX_NAME_LENGTH = 255;

/** The first extension of each is the usual one. */
export const PHOTO_FORMATS = {
  jpeg: { type: 'image/jpeg', extensions: ['jpg', 'jpeg', 'jpe', 'jfif'] },
  png: { type: 'image/png', extensions: ['png'] },
  webp: { type: 'image/webp', extensions: ['webp'] },
  tiff: { type: 'image/tiff', extensions: ['tif', 'tiff'] },
  avif: { type: 'image/avif', extensions: ['avif'] },
  heic: { type: 'image/heic', extensions: ['heic', 'heif', 'hif'] },
} as const;

export type PhotoFormat = keyof typeof PHOTO_FORMATS;
export type PreviewFormat = 'webp' | 'jpeg' | 'avif';

export const PHOTO_STATES = ['processing', 'ready', 'failed'] as const;
export type PhotoState = (typeof PHOTO_STATES)[number];

export interface Preview {
  width: number;
  height: number;
  format: PreviewFormat;
  bytes: number;
  crc32: number;
}

export interface Photo {
  id: string;
  bookingId: string;
  /** The photographer's own file name. Two photos may share one. */
  name: string;
  state: PhotoState;
  /** Why it failed. */
  error: string | null;
  /** Known by content, so it may disagree with the name. */
  format: PhotoFormat;
  /** Upright. */
  width: number;
  height: number;
  /** Of the original as it is served, with no location. */
  bytes: number;
  crc32: number;
  /** Names the stored files, and changes when a re-edit takes the photo's place. */
  version: string;
  /** The size and date of the file that it was uploaded from, if the uploader gave them. */
  stamp: string | null;
  /** Base64, and empty until the photo is ready. */
  thumbhash: string;
  /** Smallest first. The last is a JPEG, which is also the web-size download. */
  previews: Preview[];
  /** The camera's clock, read as though it were UTC. */
  takenAt: number | null;
  createdAt: number;
  isCover: boolean;
  /** A proof that the client did not pick, which stays out of the finished gallery. */
  isPassedOver: boolean;
  /** An earlier photo that this one may be a re-edit of, until the owner says. */
  namesakeId: string | null;
}

/** What became of an upload. It is sent as JSON in this header of the last tus response. */
export interface Receipt {
  outcome: 'added' | 'duplicate';
  id: string;
}
export const RECEIPT_HEADER = 'Upload-Receipt';

const SYSTEM_FILE = /^(\.|thumbs\.db$|desktop\.ini$|icon\r$)|\.(xmp|aae|thm|dop|pp3|on1|cos)$/i;
const RAW_FILE =
  /\.(3fr|arw|cr[23w]|dng|erf|fff|iiq|mrw|nef|nrw|orf|pef|ra[fw]|rw[2l]|sr[2fw]|x3f)$/i;

/** Hidden files and editors' sidecars, which come along in a folder and mean nothing to her. */
export function isSystemFile(name: string): boolean {
  return SYSTEM_FILE.test(name);
}

/** A file's name as it is kept: no folders, and accents in one form, which macOS does not use. */
export function cleanName(name: string): string {
  return name
    .replace(/^.*[/\\]/s, '')
    .replace(/\p{Cc}/gu, '')
    .trim()
    .normalize('NFC');
}

export function notAPhoto(name: string): AppError {
  return new AppError(
    'invalid',
    `${name} is not a JPEG, PNG, WebP, TIFF, AVIF or HEIC photo. Export it as a JPEG and add that.`,
  );
}

/** What can be told before a byte is sent. Many RAW files would otherwise pass for small TIFFs. */
export function whyRefused(name: string, bytes: number): AppError | undefined {
  if (RAW_FILE.test(name)) {
    return new AppError(
      'invalid',
      `${name} is a RAW file, which clients cannot open. Export it as a JPEG and add that.`,
    );
  }
  if (bytes > MAX_PHOTO_BYTES) {
    return new AppError(
      'too-large',
      `${name} is over the limit of ${MAX_PHOTO_BYTES / 1024 / 1024} MB. Export it as a JPEG, or at a smaller size.`,
    );
  }
  if (bytes === 0) return new AppError('invalid', `${name} is empty. Export or copy it again.`);
  return undefined;
}
