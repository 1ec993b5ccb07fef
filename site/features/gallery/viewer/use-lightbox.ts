import { useEffect, useEffectEvent, useState } from 'react';
import type { GalleryPhoto } from '../../../../shared/api/galleries.ts';
import { SECOND } from '../../../../shared/time.ts';
import {
  openLightbox,
  type Lightbox,
  type LightboxPicture,
} from '../../../ui/lightbox/lightbox.ts';
import { srcsetOf } from '../../../ui/srcset.ts';
import { placeholderOf } from '../wall/placeholder.ts';
import { tileId } from '../wall/tile.tsx';

const SLIDE_TIME = 4 * SECOND;

/** Getters on a class cost nothing until they are read, and few of 3,000 photos are ever opened. */
class Slide implements LightboxPicture {
  readonly photo: GalleryPhoto;
  readonly id: string;
  readonly alt: string;
  readonly src: string;
  readonly width: number;
  readonly height: number;

  constructor(photo: GalleryPhoto) {
    const largest = photo.previews.at(-1);
    this.photo = photo;
    this.id = photo.id;
    this.alt = photo.name;
    this.src = largest?.url ?? '';
    this.width = largest?.width ?? photo.width;
    this.height = Math.round((this.width * photo.height) / photo.width);
  }

  get srcset(): string {
    return srcsetOf(this.photo.previews);
  }

  get placeholder(): string {
    return placeholderOf(this.photo);
  }
}

/** Open while mounted. It keeps the photos it began with, so one that loses its heart does not vanish. */
export function useLightbox(
  shown: GalleryPhoto[],
  startId: string,
  onClose: (lastId: string) => void,
): { lightbox: Lightbox | undefined; photo: GalleryPhoto | undefined } {
  const [photos] = useState(shown);
  const [lightbox, setLightbox] = useState<Lightbox>();
  const [photo, setPhoto] = useState<GalleryPhoto>();
  const close = useEffectEvent(onClose);

  useEffect(() => {
    const idAt = (index: number): string => photos[index]?.id ?? '';
    // Closing is a step back, and must leave her at the last photo seen, not where she began.
    history.scrollRestoration = 'manual';
    const opened = openLightbox({
      pictures: photos.map((each) => new Slide(each)),
      index: Math.max(
        0,
        photos.findIndex(({ id }) => id === startId),
      ),
      findTile: (index) => document.getElementById(tileId(idAt(index)))?.querySelector('img'),
      onChange: (index) => setPhoto(photos[index]),
      onClose: (index) => close(idAt(index)),
    });
    queueMicrotask(() => setLightbox(opened));
    return opened.close;
  }, [photos, startId]);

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
