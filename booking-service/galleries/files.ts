import { crc32 } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { Level } from '../../shared/api/entry.ts';
import type { ArchiveFile, ByteRange } from '../../shared/archive.ts';
import { AppError } from '../../shared/errors.ts';
import type { DownloadSize } from '../../shared/gallery.ts';
import { PHOTO_FORMATS, type Photo } from '../../shared/photo.ts';
import { originalKey, previewKey } from '../photos/keys.ts';
import { photosRevision, readyPhotos } from '../photos/photos.ts';
import { perContext, type Context } from '../platform/context.ts';
import { fileNames } from './file-names.ts';
import { forgetUnreadable, reportUnreadable, wasUnreadable } from './unreadable.ts';

const CHECKS_AT_ONCE = 32;

/** A photo as it is downloaded in one size. */
export interface StoredFile extends ArchiveFile {
  photo: Photo;
  key: string;
  type: string;
}

/** Naming takes the whole gallery, and a zip made in the browser asks for each file in turn. */
const listings = perContext(() => new LRUCache<string, Map<string, StoredFile>>({ max: 4 }));

export interface FileSet {
  bookingId: string;
  size: DownloadSize;
  /** The owner's downloads also hold the proofs that the client did not pick. */
  level: Level | undefined;
}

/** By photo id, in gallery order. A photo has the same name alone as in any zip. */
export function filesOf(
  context: Context,
  { bookingId, size, level }: FileSet,
): Map<string, StoredFile> {
  const asProofs = level === 'owner';
  const key = `${bookingId}:${photosRevision(context, bookingId)}:${size}:${asProofs}`;
  const listing =
    listings(context).get(key) ?? listFiles(readyPhotos(context, bookingId, { asProofs }), size);
  listings(context).set(key, listing);
  return listing;
}

function listFiles(photos: Photo[], size: DownloadSize): Map<string, StoredFile> {
  const stored = photos.map((photo) => {
    const web = size === 'web' ? photo.previews.at(-1) : undefined;
    const { format, bytes, crc32 } = web ?? photo;
    const key = web ? previewKey(photo, web) : originalKey(photo);
    return { photo, key, format, bytes, crc32, name: photo.name, type: PHOTO_FORMATS[format].type };
  });
  const names = fileNames(stored);
  return new Map(stored.map((file, at) => [file.photo.id, { ...file, name: names[at] ?? '' }]));
}

export function unreadableError({ name }: { name: string }): AppError {
  return new AppError('unavailable', `${name} could not be read. Your photographer has been told.`);
}

/**
 * A file's bytes, or a part of them. The end of a whole file is held back until its checksum
 * agrees, so that a damaged one can never pass for a finished download. A part is not summed.
 */
export async function* readFile(
  context: Context,
  file: StoredFile,
  signal: AbortSignal,
  range?: ByteRange,
): AsyncGenerator<Buffer> {
  let checksum = 0;
  let left = range ? range.end - range.start + 1 : file.bytes;
  try {
    for await (const chunk of await context.store.stream(file.key, { range, signal })) {
      if (!range) checksum = crc32(chunk, checksum);
      left -= chunk.length;
      if (left < 0 || (left === 0 && !range && checksum !== file.crc32)) {
        throw new Error('The stored bytes have changed.');
      }
      yield chunk;
    }
    if (left > 0) throw new Error('The stored file is too short.');
  } catch (err) {
    if (signal.aborted) throw err;
    context.log.warn({ err, photoId: file.photo.id }, 'file unreadable');
    reportUnreadable(context, [file]);
    throw unreadableError(file);
  }
}

/** A look at its size will do, unless it has failed before. */
async function isReadable(
  context: Context,
  file: StoredFile,
  signal: AbortSignal,
): Promise<boolean> {
  signal.throwIfAborted();
  const size = await context.store.size(file.key).catch((err) => {
    context.log.warn({ err }, 'store unreachable');
    throw new AppError('unavailable', 'The photos cannot be reached just now. Please try again.');
  });
  if (size !== file.bytes) return false;
  if (!wasUnreadable(context, file)) return true;
  try {
    for await (const chunk of readFile(context, file, signal)) void chunk;
  } catch {
    signal.throwIfAborted();
    return false;
  }
  forgetUnreadable(context, file);
  return true;
}

/** Those that cannot be downloaded. The owner is told of them. */
export async function findUnreadable(
  context: Context,
  files: StoredFile[],
  signal: AbortSignal,
): Promise<StoredFile[]> {
  const results = await pLimit(CHECKS_AT_ONCE).map(files, (file) =>
    isReadable(context, file, signal),
  );
  const unreadable = files.filter((_, at) => !results[at]);
  reportUnreadable(context, unreadable);
  return unreadable;
}
