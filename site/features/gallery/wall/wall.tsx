import { useImperativeHandle, useRef, type ReactNode, type Ref } from 'react';
import { flushSync } from 'react-dom';
import type { GalleryPhoto, Picks } from '../../../../shared/api/galleries.ts';
import type { DownloadSize } from '../../../../shared/gallery.ts';
import { UNMARKED } from '../picks/use-picks.ts';
import { Tile, tileId, type TileActions } from './tile.tsx';
import { CAPTION, useWall } from './use-wall.ts';

export interface WallHandle {
  /** Brings a photo onto the screen and gives it the focus. */
  reveal(photoId: string): void;
}

interface Props {
  ref: Ref<WallHandle>;
  photos: GalleryPhoto[];
  deselected: ReadonlySet<string>;
  marks: Picks['marks'] | undefined;
  size: DownloadSize | undefined;
  hasCaptions: boolean;
  actions: TileActions;
}

export function Wall({
  ref,
  photos,
  deselected,
  marks,
  size,
  hasCaptions,
  actions,
}: Props): ReactNode {
  const frame = useRef<HTMLUListElement>(null);
  const { places, height, near } = useWall(frame, photos, hasCaptions ? CAPTION : 0);

  useImperativeHandle(ref, () => ({
    reveal(photoId) {
      const place = places[photos.findIndex(({ id }) => id === photoId)];
      if (!place || !frame.current) return;
      const middle = frame.current.getBoundingClientRect().top + place.y + place.height / 2;
      if (middle < 0 || middle > innerHeight) scrollBy(0, middle - innerHeight / 2);
      // Its tile must be rendered before it can take the focus.
      flushSync(() => dispatchEvent(new Event('scroll')));
      document.getElementById(tileId(photoId))?.focus({ preventScroll: true });
    },
  }));

  return (
    <ul
      ref={frame}
      aria-label="Photos"
      // Behind the lightbox, its hundreds of elements need not be restyled or painted.
      className="relative in-[[inert]]:[content-visibility:hidden] max-sm:-mx-(--gutter)"
      style={{ height }}
    >
      {near.map((index) => {
        const [photo, place] = [photos[index], places[index]];
        return (
          photo &&
          place && (
            <Tile
              key={photo.id}
              {...place}
              {...{ photo, size, actions }}
              position={index + 1}
              count={photos.length}
              isSelected={!deselected.has(photo.id)}
              mark={marks && (marks[photo.id] ?? UNMARKED)}
            />
          )
        );
      })}
    </ul>
  );
}
