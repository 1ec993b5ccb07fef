import { PHOTO_FORMATS, type Photo, type Preview } from '../../shared/photo.ts';

/** All that is needed to find a photo's files. */
export type StoredPhoto = Pick<Photo, 'bookingId' | 'version' | 'format'>;

/** Apart, because previews can be made again, and so a backup takes the originals alone. */
export const ORIGINALS = 'originals';
export const PREVIEWS = 'previews';

export function originalKey({ bookingId, version, format }: StoredPhoto): string {
  return `${ORIGINALS}/${bookingId}/${version}.${PHOTO_FORMATS[format].extensions[0]}`;
}

/** Whatever is kept in it goes when the photo does. */
export function previewFolder({ bookingId, version }: StoredPhoto): string {
  return `${PREVIEWS}/${bookingId}/${version}`;
}

export function previewKey(
  photo: StoredPhoto,
  { width, format }: Pick<Preview, 'width' | 'format'>,
): string {
  return `${previewFolder(photo)}/${width}.${PHOTO_FORMATS[format].extensions[0]}`;
}
