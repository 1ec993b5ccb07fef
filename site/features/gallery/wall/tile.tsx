import { memo, useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import type { GalleryPhoto, Mark } from '../../../../shared/api/galleries.ts';
import type { DownloadSize } from '../../../../shared/gallery.ts';
import { Icon } from '../../../ui/icon.tsx';
import { addressOfPhoto } from '../../../ui/lightbox/address.ts';
import type { Place } from '../../../ui/masonry.ts';
import { srcsetOf } from '../../../ui/srcset.ts';
import { DownloadLink } from '../downloads/download-link.tsx';
import { Heart } from '../picks/heart.tsx';
import { placeholderOf } from './placeholder.ts';

/** The same for every tile, and the same from one render to the next. */
export interface TileActions {
  open(id: string): void;
  toggle(id: string): void;
  mark(id: string, changes: Partial<Mark>): void;
  download(id: string, size: DownloadSize): void;
}

interface Props extends Place {
  photo: GalleryPhoto;
  position: number;
  count: number;
  isSelected: boolean;
  /** Undefined for someone who may not pick. */
  mark: Mark | undefined;
  /** The largest size on offer, if there is any. */
  size: DownloadSize | undefined;
  actions: TileActions;
}

export function tileId(photoId: string): string {
  return `photo-${photoId}`;
}

const Picture = memo(function Picture({
  photo,
  width,
}: {
  photo: GalleryPhoto;
  width: number;
}): ReactNode {
  const [isLoaded, setLoaded] = useState(false);
  // A screenful of blurs takes a slow phone too long to draw within one tap, so they follow it.
  const isBlurDue = useDeferredValue(true, false) && !isLoaded;
  const blur = useMemo(
    () => (isBlurDue ? `url(${placeholderOf(photo)})` : undefined),
    [isBlurDue, photo],
  );
  return (
    <img
      alt={photo.name}
      sizes={`${Math.ceil(width)}px`}
      srcSet={srcsetOf(photo.previews)}
      decoding="async"
      className="bg-wash block w-full bg-cover text-transparent"
      style={{ aspectRatio: photo.width / photo.height, backgroundImage: blur }}
      onLoad={() => setLoaded(true)}
    />
  );
});

export const Tile = memo(function Tile(props: Props): ReactNode {
  const { photo, x, y, width, height, position, count, isSelected, mark, size, actions } = props;
  const { id, name } = photo;
  return (
    <li
      aria-posinset={position}
      aria-setsize={count}
      className="absolute contain-layout contain-size"
      style={{ left: x, top: y, width, height }}
    >
      <a
        id={tileId(id)}
        href={addressOfPhoto(id)}
        className="block cursor-zoom-in"
        onClick={(event) => {
          if (event.metaKey || event.ctrlKey) return;
          event.preventDefault();
          actions.open(id);
        }}
      >
        <Picture photo={photo} width={width} />
      </a>
      <div className="text-muted flex items-center text-xs">
        {size && (
          <label className="relative grid size-11 shrink-0 cursor-pointer place-items-center sm:-ml-3">
            <input
              type="checkbox"
              aria-label={`Select ${name}`}
              checked={isSelected}
              className="peer absolute inset-0 size-full cursor-pointer appearance-none -outline-offset-4"
              onChange={() => actions.toggle(id)}
            />
            <Icon
              name="check"
              className="border-edge peer-checked:border-pine peer-checked:bg-pine-wash peer-checked:text-pine pointer-events-none size-[1.125rem] rounded-full border stroke-[2.5] p-[3px] text-transparent"
            />
          </label>
        )}
        {mark && (
          <Heart
            name={name}
            isFavorite={mark.favorite}
            onChange={(favorite) => actions.mark(id, { favorite })}
          />
        )}
        {mark?.note && (
          <span
            title={mark.note}
            className={`min-w-0 truncate font-serif text-sm italic ${size ? 'max-[23rem]:sr-only' : ''}`}
          >
            {mark.note}
          </span>
        )}
        {size && (
          <DownloadLink
            photo={photo}
            size={size}
            onDownload={actions.download}
            className="hover:text-ink ml-auto flex h-11 shrink-0 items-center pl-2 -outline-offset-4 hover:underline max-sm:pr-2"
          />
        )}
      </div>
    </li>
  );
});
