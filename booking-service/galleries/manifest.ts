import { gzipSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { addressOf } from '../../shared/address.ts';
import { photoList, type GalleryPhoto } from '../../shared/api/galleries.ts';
import type { Photo } from '../../shared/photo.ts';
import { coverOf, photosRevision, readyPhotos } from '../photos/photos.ts';
import { perContext, type Context } from '../platform/context.ts';

/** Enough for the first screens, and few enough not to delay the cover on a slow line. */
export const FIRST_PHOTOS = 48;

const CACHED_PHOTOS = 20_000;

export interface Manifest {
  photos: GalleryPhoto[];
  cover: GalleryPhoto | null;
  /** Gzipped JSON, made when first asked for. */
  bodies: { all?: Buffer; rest?: Buffer };
}

const manifests = perContext(
  () =>
    new LRUCache<string, Manifest>({
      maxSize: CACHED_PHOTOS,
      sizeCalculation: ({ photos }) => photos.length + 1,
    }),
);

export function photoUrl({ bookingId, id }: Photo, size: number | string): string {
  return addressOf('GET /api/visits/:bookingId/photos/:photoId/:size', {
    bookingId,
    photoId: id,
    size: String(size),
  });
}

function describe(photo: Photo, asProof: boolean): GalleryPhoto {
  const { id, name, width, height, bytes, thumbhash, previews } = photo;
  return {
    ...{ id, name, width, height, bytes, thumbhash },
    webBytes: previews.at(-1)?.bytes ?? 0,
    previews: previews.map((preview) => ({
      width: preview.width,
      url: photoUrl(photo, preview.width) + (asProof ? '?proof' : ''),
    })),
    originalUrl: photoUrl(photo, 'original'),
  };
}

/** The ready photos, whether or not the caller may see them. */
export function manifestOf(context: Context, bookingId: string, asProof: boolean): Manifest {
  const key = `${bookingId}:${photosRevision(context, bookingId)}:${asProof}`;
  const cached = manifests(context).get(key);
  if (cached) return cached;

  const photos = readyPhotos(context, bookingId, { asProofs: asProof });
  const cover = coverOf(photos);
  const manifest = {
    photos: photos.map((photo) => describe(photo, asProof)),
    cover: cover ? describe(cover, asProof) : null,
    bodies: {},
  };
  manifests(context).set(key, manifest);
  return manifest;
}

export function gzippedList({ photos, bodies }: Manifest, part: 'all' | 'rest'): Buffer {
  return (bodies[part] ??= gzipSync(
    JSON.stringify(photoList.parse({ photos: photos.slice(part === 'rest' ? FIRST_PHOTOS : 0) })),
  ));
}
