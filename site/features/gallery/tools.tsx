import type { ReactNode } from 'react';
import type { Visit } from '../../../shared/api/galleries.ts';
import type { DownloadSize } from '../../../shared/gallery.ts';
import { canSaveToPhotos } from './downloads/can-save-to-photos.ts';
import type { Picking } from './picks/use-picks.ts';
import { ShareButton } from './share-button.tsx';
import type { Photos } from './use-photos.ts';

const TOOL =
  'text-muted hover:text-ink min-h-11 min-w-11 cursor-pointer text-sm disabled:opacity-45';
const MENU = `${TOOL} field-sizing-content bg-transparent`;

interface Props {
  gallery: Visit['gallery'];
  photos: Photos;
  picking: Picking;
  size: DownloadSize | undefined;
  onSize: (size: DownloadSize) => void;
  onSlideshow: () => void;
  onSaveToPhotos: () => void;
}

/** The quiet line above the photos, which scrolls away with them. */
export function Tools({
  gallery,
  photos,
  picking,
  size,
  onSize,
  onSlideshow,
  onSaveToPhotos,
}: Props): ReactNode {
  const { view, changeView } = photos;
  const tabs = [
    { name: 'All photos', count: gallery.count, onlyFavorites: false },
    { name: 'Favorites', count: picking.favorites.length, onlyFavorites: true },
  ];
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-2 py-2 sm:gap-x-7 md:py-4">
      <div className="flex gap-4 sm:gap-6">
        {tabs.slice(0, picking.picks ? 2 : 1).map(({ name, count, onlyFavorites }) => (
          <button
            key={name}
            type="button"
            className="tab"
            aria-pressed={view.onlyFavorites === onlyFavorites}
            onClick={() => changeView({ onlyFavorites })}
          >
            {name} <span className="text-muted font-normal tabular-nums">{count}</span>
          </button>
        ))}
      </div>
      {size && canSaveToPhotos() && (
        <button
          type="button"
          className="button button-quiet px-0 md:ml-auto"
          disabled={!photos.isComplete}
          onClick={onSaveToPhotos}
        >
          Save to Photos
        </button>
      )}
      <div className="flex flex-wrap items-center justify-between max-sm:w-full sm:gap-x-7">
        <select
          aria-label="Order"
          className={MENU}
          value={view.newestFirst ? 'newest' : 'story'}
          onChange={(event) => changeView({ newestFirst: event.target.value === 'newest' })}
        >
          <option value="story">In order</option>
          <option value="newest">Newest first</option>
        </select>
        {size && (
          <select
            aria-label="Download size"
            className={MENU}
            value={size}
            onChange={(event) => onSize(event.target.value as DownloadSize)}
          >
            <option value="original" disabled={!gallery.downloadSizes.includes('original')}>
              Full size
            </option>
            <option value="web">Web size</option>
          </select>
        )}
        <button
          type="button"
          className={TOOL}
          disabled={photos.shown.length === 0}
          onClick={onSlideshow}
        >
          Slideshow
        </button>
        {picking.picks && <ShareButton link={picking.picks.shareLink} className={TOOL} />}
      </div>
    </div>
  );
}
