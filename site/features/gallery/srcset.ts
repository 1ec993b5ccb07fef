import type { GalleryPhoto } from '../../../shared/api/galleries.ts';

export function srcsetOf({ previews }: GalleryPhoto): string {
  return previews.map(({ url, width }) => `${url} ${width}w`).join(', ');
}
