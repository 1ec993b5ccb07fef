import PhotoSwipe, { type PhotoSwipeOptions } from 'photoswipe';
import baseStyles from 'photoswipe/style.css?inline';
import { followInHistory } from './history.ts';
import styles from './lightbox.css?inline';
import { loadOpenPhotoFirst } from './load-order.ts';

export interface LightboxPicture {
  id: string;
  width: number;
  height: number;
  src: string;
  srcset: string;
  alt: string;
  /** A blurred data address, shown when the picture's tile has not loaded. */
  placeholder?: string;
}

export interface LightboxOptions {
  pictures: LightboxPicture[];
  index: number;
  /** How many come before `pictures`, for the counter. */
  before?: number;
  /** How many pictures there are from there on, when `pictures` does not hold them all yet. */
  total?: number;
  /** The picture on the page, if it is there. It stands in until the sharp one arrives. */
  findTile?: (index: number) => HTMLImageElement | null | undefined;
  onChange?: (index: number) => void;
  onClose?: (index: number) => void;
}

export interface Lightbox {
  /** A strip under the photo, for the caller's caption or buttons. */
  bar: HTMLElement;
  next: () => void;
  close: () => void;
  /** Call it after adding to `pictures`, so that the open one leads on to them. */
  grown: () => void;
}

const SHUT_OUT_MS = 120;

// The styles travel with this module, so that no page pays for them before a photo is opened.
const sheet = new CSSStyleSheet();
sheet.replaceSync(baseStyles + styles);
document.adoptedStyleSheets.push(sheet);

const icon = (path: string): string =>
  `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>`;

const LOOK: PhotoSwipeOptions = {
  bgOpacity: 1,
  // PhotoSwipe ignores Escape and Back while it animates, so the fade is left to the stylesheet.
  showHideAnimationType: 'none',
  tapAction: false,
  zoom: false,
  counter: false,
  preload: [1, 1],
  errorMsg: 'This photo could not be loaded. Check your connection.',
  closeSVG: icon('M5 5l14 14M19 5 5 19'),
  arrowPrevSVG: icon('m15 5-7 7 7 7'),
  arrowNextSVG: icon('m9 5 7 7-7 7'),
  paddingFn: ({ x }) => {
    const side = x < 768 ? 0 : 72;
    return { top: 56, bottom: 64, left: side, right: side };
  },
};

/** Import this module on demand: it is larger than all the rest of a public page's script. */
export function openLightbox(options: LightboxOptions): Lightbox {
  const { pictures, index, before = 0, total, findTile, onChange, onClose } = options;
  const viewer = new PhotoSwipe({
    ...LOOK,
    dataSource: pictures,
    index,
    loop: before === 0 && (total ?? 0) <= pictures.length,
  });
  const behind = [...document.querySelectorAll<HTMLElement>('body > :not([inert])')];
  const counter = Object.assign(document.createElement('p'), {
    className: 'lightbox-counter',
    role: 'status',
  });
  const bar = Object.assign(document.createElement('div'), { className: 'lightbox-bar' });

  viewer.addFilter('placeholderSrc', (_, content) => {
    const tile = findTile?.(content.index);
    const isLoaded = tile?.complete && tile.naturalWidth > 0;
    return isLoaded ? tile.currentSrc : (pictures[content.index]?.placeholder ?? false);
  });
  viewer.on('keydown', (event) => {
    const target = event.originalEvent.target as Element;
    if (target.closest('input, textarea, select, dialog')) event.preventDefault();
  });
  viewer.on('change', () => {
    counter.textContent = `${before + viewer.currIndex + 1} of ${before + (total ?? pictures.length)}`;
    onChange?.(viewer.currIndex);
  });
  // This restyles the whole page, so it waits until the tap has been answered.
  const shutOut = setTimeout(
    () => behind.forEach((element) => (element.inert = true)),
    SHUT_OUT_MS,
  );
  viewer.on('close', () => {
    clearTimeout(shutOut);
    for (const element of behind) element.inert = false;
  });
  viewer.on('destroy', () => onClose?.(viewer.currIndex));
  followInHistory(viewer, () => pictures[viewer.currSlide?.index ?? index]?.id ?? '');
  loadOpenPhotoFirst(viewer);

  viewer.init();
  viewer.element?.append(counter, bar);
  viewer.element?.setAttribute('aria-label', 'Photo viewer');
  viewer.element?.setAttribute('aria-modal', 'true');
  viewer.element?.focus();

  return {
    bar,
    next: () => viewer.next(),
    close: () => viewer.close(),
    grown: () => viewer.refreshSlideContent(viewer.currIndex + 1),
  };
}
