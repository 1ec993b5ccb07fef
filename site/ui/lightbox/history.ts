import type PhotoSwipe from 'photoswipe';
import { addressOfPhoto, photoInAddress } from './address.ts';

const STATE = { lightbox: true };

/** Keeps the open photo in the address, as one step of history, so that Back closes it. */
export function followInHistory(viewer: PhotoSwipe, currentId: () => string): void {
  // Someone who arrives by a photo's link has no step without it yet, so one is made.
  if (!history.state?.lightbox) {
    if (photoInAddress()) history.replaceState(null, '', location.pathname + location.search);
    history.pushState(STATE, '');
  }

  let pending: ReturnType<typeof setTimeout> | undefined;
  const write = (): void => history.replaceState(STATE, '', addressOfPhoto(currentId()));
  const close = (): void => viewer.close();

  // Safari throws past 100 changes of address in a few seconds, which a held arrow key would reach.
  viewer.on('change', () => {
    clearTimeout(pending);
    pending = setTimeout(write, 150);
  });
  viewer.on('close', () => {
    clearTimeout(pending);
    removeEventListener('popstate', close);
    if (history.state?.lightbox) history.back();
  });
  addEventListener('popstate', close);
}
