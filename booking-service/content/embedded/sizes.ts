import type { Size } from '../../images/previews.ts';
import type { Rendition } from '../source.ts';
import type { QueriedImage } from '../validate.ts';

/** On a phone, 400 fills a column of the portfolio and 800 fills the screen. */
const WIDTHS = [400, 600, 800, 1200, 1600];
export const SHARE_WIDTH = 1200;
const SHARE_NAME = 'share.jpg';

export interface NamedSize extends Size {
  name: string;
}

export function widthsOf(masterWidth: number): number[] {
  return [...WIDTHS.filter((width) => width * 1.1 < masterWidth), masterWidth];
}

/** AVIF for pages, at half the bytes of WebP. Link previews take only JPEG. */
export function sizesOf(masterWidth: number): NamedSize[] {
  return [
    ...widthsOf(masterWidth).map((width): NamedSize => ({
      name: `${width}.avif`,
      width,
      format: 'avif',
    })),
    { name: SHARE_NAME, width: Math.min(SHARE_WIDTH, masterWidth), format: 'jpeg' },
  ];
}

export function renderEmbedded({
  asset,
  hotspot,
}: Pick<QueriedImage, 'asset' | 'hotspot'>): Rendition {
  const { width, height } = asset.metadata.dimensions;
  const folder = `/pictures/${asset._id}`;
  return {
    width,
    height,
    hotspot: { x: hotspot?.x ?? 0.5, y: hotspot?.y ?? 0.5 },
    sources: widthsOf(width).map((width) => ({ width, url: `${folder}/${width}.avif` })),
    shareUrl: `${folder}/${SHARE_NAME}`,
  };
}
