import { thumbHashToDataURL } from 'thumbhash';
import type { GalleryPhoto } from '../../../../shared/api/galleries.ts';

export function placeholderOf({ thumbhash }: GalleryPhoto): string {
  return thumbHashToDataURL(Uint8Array.from(atob(thumbhash), (letter) => letter.charCodeAt(0)));
}
