import { useEffect, useEffectEvent, useState } from 'react';
import type { GalleryPhoto } from '../../../../shared/api/galleries.ts';
import { SECOND } from '../../../../shared/time.ts';
import {
  openLightbox,
  type Lightbox,
  type LightboxPicture,
} from '../../../ui/lightbox/lightbox.ts';
import { srcsetOf } from '../../../ui/srcset.ts';
import type { Photos } from '../use-photos.ts';
import { placeholderOf } from '../wall/placeholder.ts';
import { tileId } from '../wall/tile.tsx';

const SLIDE_TIME = 4 * SECOND;

function describe(photo: GalleryPhoto): LightboxPicture {
  const { width, url } = photo.previews.at(-1) ?? { width: photo.width, url: '' };
  return {
    id: photo.id,
    alt: photo.name,
    src: url,
    srcset: srcsetOf(photo.previews),
    width,
    height: Math.round((width * photo.height) / photo.width),
    get placeholder() {
      return placeholderOf(photo);
    },
  };
}

function addTheRest(photos: GalleryPhoto[], all: GalleryPhoto[]): void {
  const known = new Set(photos.map(({ id }) => id));
  photos.push(...all.filter(({ id }) => !known.has(id)));
}

/** Open while mounted. It keeps the photos it began with, so one that loses its heart does not vanish. */
export function useLightbox(
  { shown, isComplete, view }: Photos,
  count: number,
  startId: string,
  onClose: (lastId: string) => void,
): { lightbox: Lightbox | undefined; photo: GalleryPhoto | undefined } {
  const [photos] = useState(() => [...shown]);
  // Set when it opens on the gallery's first screens, with the rest still on its way.
  const [total] = useState(
    isComplete || view.onlyFavorites || view.newestFirst ? undefined : count,
  );
  const [lightbox, setLightbox] = useState<Lightbox>();
  const [photo, setPhoto] = useState<GalleryPhoto>();
  const close = useEffectEvent(onClose);

  useEffect(() => {
    const idAt = (index: number): string => photos[index]?.id ?? '';
    // Closing is a step back, and must leave her at the last photo seen, not where she began.
    history.scrollRestoration = 'manual';
    const opened = openLightbox({
      items: photos,
      describe,
      index: Math.max(
        0,
        photos.findIndex(({ id }) => id === startId),
      ),
      total,
      findTile: (index) => document.getElementById(tileId(idAt(index)))?.querySelector('img'),
      onChange: (index) => setPhoto(photos[index]),
      onClose: (index) => close(idAt(index)),
    });
    void opened.then(setLightbox);
    return () => void opened.then(({ close }) => close());
  }, [photos, startId, total]);

  useEffect(() => {
    if (!lightbox || !total || !isComplete) return;
    addTheRest(photos, shown);
    lightbox.grown();
  }, [lightbox, total, isComplete, photos, shown]);

  return { lightbox, photo };
}

export function useSlideshow(
  lightbox: Lightbox | undefined,
  photoId: string | undefined,
  isPlaying: boolean,
): void {
  useEffect(() => {
    if (!isPlaying || !lightbox) return;
    const timer = setTimeout(lightbox.next, SLIDE_TIME);
    return () => clearTimeout(timer);
  }, [isPlaying, lightbox, photoId]);

  // Keeps a phone's screen on. A browser may refuse, and the slides play all the same.
  useEffect(() => {
    if (!isPlaying) return;
    const lock = navigator.wakeLock?.request('screen').catch(() => undefined);
    return () => void lock?.then((held) => held?.release());
  }, [isPlaying]);
}
