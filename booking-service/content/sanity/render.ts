import type { ImageUrlBuilder, SanityImageSource } from '@sanity/image-url';
import { SHARE_WIDTH, widthsOf } from '../embedded/sizes.ts';
import type { Rendition } from '../source.ts';
import type { QueriedImage } from '../validate.ts';

const WIDEST = 2560;
const NO_CROP = { top: 0, bottom: 0, left: 0, right: 0 };

/** The CDN applies the crop. The hotspot is left to the page, which knows the shape it needs. */
export function renderFromCdn(
  builder: ImageUrlBuilder,
  { asset, crop, hotspot }: QueriedImage,
): Rendition {
  const { top, bottom, left, right } = crop ?? NO_CROP;
  const [across, down] = [1 - left - right, 1 - top - bottom];
  const width = Math.max(1, Math.round(asset.metadata.dimensions.width * across));
  const height = Math.max(1, Math.round(asset.metadata.dimensions.height * down));

  // Sanity measures the hotspot on the whole picture, and the page on what is left of it.
  const within = (point: number, edge: number, span: number): number =>
    Math.min(1, Math.max(0, (point - edge) / span || 0));

  const image = builder.image({ asset: { _ref: asset._id }, crop } as SanityImageSource).fit('max');
  return {
    width,
    height,
    hotspot: hotspot
      ? { x: within(hotspot.x, left, across), y: within(hotspot.y, top, down) }
      : { x: 0.5, y: 0.5 },
    sources: widthsOf(Math.min(width, WIDEST)).map((width) => ({
      width,
      // A srcset is itself a list with commas.
      url: image.width(width).auto('format').url().replaceAll(',', '%2C'),
    })),
    shareUrl: image.width(SHARE_WIDTH).format('jpg').url(),
  };
}
