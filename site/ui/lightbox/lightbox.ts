import PhotoSwipe, { type PhotoSwipeOptions } from 'photoswipe';
import baseStyles from 'photoswipe/style.css?inline';
import { followInHistory } from './history.ts';
import { fetchAhead, marginsAt } from './fit.ts';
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

export interface LightboxOptions<Item extends object> {
  items: Item[];
  /** Asked only for those that are shown, which are few of 3,000. */
  describe: (item: Item) => LightboxPicture;
  index: number;
  /** How many come before `items`, for the counter. */
  before?: number;
  /** How many pictures there are from there on, when `items` does not hold them all yet. */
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
  /** Call it after adding to `items`, so that the open one leads on to them. */
  grown: () => void;
}

/** As in lightbox.css. */
const FADE_MS = 200;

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
  paddingFn: ({ x }) => marginsAt(x),
};

function nextFrame(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** Taps that waited for this module all arrive at once, and must open it only once. */
let opening: Promise<Lightbox> | undefined;

/** Import this module on demand: it is larger than all the rest of a public page's script. */
export function openLightbox<Item extends object>(
  options: LightboxOptions<Item>,
): Promise<Lightbox> {
  return (opening ??= build(options).finally(() => (opening = undefined)));
}

async function build<Item extends object>(options: LightboxOptions<Item>): Promise<Lightbox> {
  const { items, describe, index, before = 0, total, findTile, onChange, onClose } = options;
  const pictureAt = (at: number): LightboxPicture | undefined => items[at] && describe(items[at]);
  const holdsAll = (): boolean => before === 0 && (total ?? 0) <= items.length;
  const behind = [...document.querySelectorAll<HTMLElement>('body > :not([inert])')];

  // A slow phone takes a tenth of a second to build PhotoSwipe, so the fade and the photo start first.
  fetchAhead(pictureAt(index));
  const backdrop = Object.assign(document.createElement('div'), { className: 'lightbox' });
  document.body.append(backdrop);
  await nextFrame();

  const viewer = new PhotoSwipe({
    ...LOOK,
    appendToEl: backdrop,
    dataSource: items,
    index,
    loop: holdsAll(),
  });
  const counter = Object.assign(document.createElement('p'), {
    className: 'lightbox-counter',
    role: 'status',
  });
  const bar = Object.assign(document.createElement('div'), { className: 'lightbox-bar' });

  viewer.addFilter('itemData', (_, at) => pictureAt(at) ?? {});
  viewer.addFilter('placeholderSrc', (_, content) => {
    const tile = findTile?.(content.index);
    const isLoaded = tile?.complete && tile.naturalWidth > 0;
    return isLoaded ? tile.currentSrc : (content.data.placeholder ?? false);
  });
  viewer.on('keydown', (event) => {
    const target = event.originalEvent.target as Element;
    if (target.closest('input, textarea, select, dialog')) event.preventDefault();
  });
  viewer.on('change', () => {
    counter.textContent = `${before + viewer.currIndex + 1} of ${before + (total ?? items.length)}`;
    onChange?.(viewer.currIndex);
  });
  // This restyles the whole page, so it waits until the page is out of sight.
  const shutOut = setTimeout(() => behind.forEach((element) => (element.inert = true)), FADE_MS);
  viewer.on('close', () => {
    clearTimeout(shutOut);
    for (const element of behind) element.inert = false;
  });
  viewer.on('destroy', () => {
    backdrop.remove();
    onClose?.(viewer.currIndex);
  });
  followInHistory(viewer, () => pictureAt(viewer.currIndex)?.id ?? '');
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
    grown() {
      viewer.options.loop = holdsAll();
      viewer.refreshSlideContent(viewer.currIndex + 1);
      if (holdsAll() && viewer.currIndex === 0) viewer.refreshSlideContent(items.length - 1);
    },
  };
}
