import type { Padding } from 'photoswipe';
import type { Size } from '../masonry.ts';

/** Room for the counter above, the bar below, and on a wide screen the arrows. */
export function marginsAt(screenWidth: number): Padding {
  const side = screenWidth < 768 ? 0 : 72;
  return { top: 56, bottom: 64, left: side, right: side };
}

/** Starts loading the size of a picture that the lightbox will show. */
export function fetchAhead(picture: (Size & { srcset: string }) | undefined): void {
  if (!picture) return;
  const { srcset, width, height } = picture;
  const { top, bottom, left, right } = marginsAt(innerWidth);
  const room = [innerWidth - left - right, ((innerHeight - top - bottom) * width) / height];
  Object.assign(new Image(), { sizes: `${Math.round(Math.min(width, ...room))}px`, srcset });
}
