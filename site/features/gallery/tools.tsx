import { useState, type ReactNode } from 'react';
import type { Visit } from '../../../shared/api/galleries.ts';
import type { DownloadSize } from '../../../shared/gallery.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { canSaveToPhotos } from './downloads/can-save-to-photos.ts';
import type { Picking } from './picks/use-picks.ts';
import type { Photos } from './use-photos.ts';

export type Errand = 'slideshow' | 'share' | 'save';

interface Props {
  gallery: Visit['gallery'];
  photos: Photos;
  picking: Picking;
  size: DownloadSize | undefined;
  onSize: (size: DownloadSize) => void;
  onErrand: (errand: Errand) => void;
}

/** The quiet line above the photos. A phone has room for the tabs, and keeps the rest under More. */
export function Tools(props: Props): ReactNode {
  const { gallery, photos, picking, size, onErrand } = props;
  const [isMoreOpen, setMoreOpen] = useState(false);
  const canSave = size && canSaveToPhotos();
  // Beside Favorites and Save to Photos, a phone has no room for the second word.
  const all = (
    <span>
      All<span className={canSave && picking.picks ? 'max-sm:sr-only' : ''}> photos</span>
    </span>
  );
  const tabs = [
    { name: all, count: gallery.count, onlyFavorites: false },
    { name: 'Favorites', count: picking.favorites.length, onlyFavorites: true },
  ];
  return (
    <div className="tools">
      {tabs.slice(0, picking.picks ? 2 : 1).map(({ name, count, onlyFavorites }) => (
        <button
          key={String(onlyFavorites)}
          type="button"
          className="tab"
          aria-pressed={photos.view.onlyFavorites === onlyFavorites}
          onClick={() => photos.changeView({ onlyFavorites })}
        >
          {name} <span className="text-muted tabular-nums">{count}</span>
        </button>
      ))}
      <div className="ml-auto flex gap-[inherit]">
        {canSave && (
          <Button
            look="quiet"
            className="px-0"
            disabled={!photos.isComplete}
            onClick={() => onErrand('save')}
          >
            <span>
              Save<span className="max-[23rem]:sr-only"> to Photos</span>
            </span>
          </Button>
        )}
        <div className="contents max-md:hidden">
          <LesserTools {...props} />
        </div>
        <button
          type="button"
          aria-haspopup="dialog"
          className="tool text-right md:hidden"
          onClick={() => setMoreOpen(true)}
        >
          More
        </button>
      </div>
      {isMoreOpen && (
        <Dialog isLight title="More" onClose={() => setMoreOpen(false)}>
          <LesserTools
            {...props}
            onErrand={(errand) => {
              setMoreOpen(false);
              onErrand(errand);
            }}
          />
        </Dialog>
      )}
    </div>
  );
}

function LesserTools({ gallery, photos, picking, size, onSize, onErrand }: Props): ReactNode {
  return (
    <>
      <div className="tool" data-label="Order">
        <select
          aria-label="Order"
          value={photos.view.newestFirst ? 'newest' : 'story'}
          onChange={(event) => photos.changeView({ newestFirst: event.target.value === 'newest' })}
        >
          <option value="story">In order</option>
          <option value="newest">Newest first</option>
        </select>
      </div>
      {size && (
        <div className="tool" data-label="Download size">
          <select
            aria-label="Download size"
            value={size}
            onChange={(event) => onSize(event.target.value as DownloadSize)}
          >
            <option value="original" disabled={!gallery.downloadSizes.includes('original')}>
              Full size
            </option>
            <option value="web">Web size</option>
          </select>
        </div>
      )}
      <button
        type="button"
        className="tool"
        disabled={photos.shown.length === 0}
        onClick={() => onErrand('slideshow')}
      >
        Slideshow
      </button>
      {picking.picks && (
        <button type="button" className="tool" onClick={() => onErrand('share')}>
          Share
        </button>
      )}
    </>
  );
}
