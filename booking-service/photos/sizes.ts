import type { Image } from '../images/inspect.ts';
import type { Size } from '../images/previews.ts';

const LONGEST_EDGE = 2000;
const SHORTEST_LONG_EDGE = 1800;

/**
 * A column of a phone's grid; a phone's whole screen; a tablet's. WebP takes three times as long to
 * make as JPEG, so it is kept for the size that a phone loads by the dozen.
 */
const SMALLER: Size[] = [
  { width: 400, format: 'webp' },
  { width: 800, format: 'jpeg', quality: 78 },
  { width: 1280, format: 'jpeg' },
];

/** From these reductions on, sharp decodes a JPEG at a half, a quarter and an eighth of its size. */
const QUICK_REDUCTIONS = [9, 5, 3];

/**
 * Giving up a few pixels can halve the work: 5472 px (20 MP) to 2000 is decoded in full, but to
 * 1824, a third, at half size. Both sides must shrink that much once they are rounded.
 */
function largestWidth({
  width,
  height,
  format,
}: Pick<Image, 'width' | 'height' | 'format'>): number {
  const longEdge = Math.max(width, height);
  const needed = Math.max(longEdge / LONGEST_EDGE, 1);
  const quick = QUICK_REDUCTIONS.find((reduction) => longEdge / reduction >= SHORTEST_LONG_EDGE);
  if (format !== 'jpeg' || !quick) return Math.max(Math.round(width / needed), 1);

  const tallest = Math.floor(height / quick) + 0.49;
  const limit = Math.min(width / needed + 0.49, width / quick, (tallest * width) / height);
  return Math.max(Math.floor(limit), 1);
}

/** A size that is nearly the largest would add work and nothing else. */
export function gallerySizes(image: Pick<Image, 'width' | 'height' | 'format'>): Size[] {
  const width = largestWidth(image);
  return [...SMALLER.filter((size) => size.width < width * 0.85), { width, format: 'jpeg' }];
}
