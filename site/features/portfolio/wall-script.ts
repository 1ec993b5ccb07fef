import { photoInAddress } from '../../ui/lightbox/address.ts';
import type { Lightbox } from '../../ui/lightbox/lightbox.ts';
import { loadMoreOnScroll } from './load-more.ts';
import { pageOf } from './page-index.ts';
import { imagesIn, pictureOf } from './tiles.ts';

/** Someone swiping through the lightbox gets the next page this many pictures before the end. */
const LOOK_AHEAD = 8;

const lightboxModule = (): Promise<typeof import('../../ui/lightbox/lightbox.ts')> =>
  import('../../ui/lightbox/lightbox.ts');

/** A link outlives the order that it was made in, so its photo may by now be on any page. */
async function turnToPageOf(id: string): Promise<void> {
  const index = await fetch('/portfolio.json').then(
    (response) => response.json(),
    () => ({}),
  );
  const path = pageOf(id, index, location.pathname);
  if (path && path !== location.pathname) location.replace(path + location.hash);
}

function enliven(wall: HTMLElement): void {
  const pictures = imagesIn(wall).map(pictureOf);
  let lightbox: Lightbox | undefined;
  let shown = 0;
  const loadMore = loadMoreOnScroll(wall, pictures, () => lightbox?.grown());

  function follow(index: number): void {
    shown = index;
    if (lightbox) lightbox.bar.textContent = pictures[index]?.alt ?? '';
    if (index >= pictures.length - LOOK_AHEAD) loadMore();
  }

  async function open(index: number): Promise<void> {
    const { openLightbox } = await lightboxModule();
    lightbox ??= await openLightbox({
      items: pictures,
      describe: (picture) => picture,
      index,
      before: Number(wall.dataset.before),
      total: Number(wall.dataset.total),
      findTile: (at) => imagesIn(wall)[at],
      onChange: follow,
      onClose(at) {
        lightbox = undefined;
        imagesIn(wall)[at]?.parentElement?.focus();
      },
    });
    follow(shown);
  }

  async function openFromAddress(): Promise<void> {
    const id = photoInAddress();
    if (!id || lightbox) return;
    const index = pictures.findIndex((picture) => picture.id === id);
    if (index >= 0) await open(index);
    else await turnToPageOf(id);
  }

  wall.addEventListener('click', (event) => {
    const link = (event.target as Element).closest('a');
    if (!link || event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    const index = pictures.findIndex(({ id }) => id === link.dataset.photo);
    open(index).catch(() => location.assign(link.href));
  });

  // The lightbox is fetched at the first sign of interest, so that the tap does not wait for it.
  const warm = (): void => void lightboxModule().catch(() => {});
  addEventListener('scroll', warm, { once: true });
  wall.addEventListener('pointermove', warm, { once: true });
  wall.addEventListener('pointerdown', warm, { once: true });

  addEventListener('popstate', openFromAddress);
  void openFromAddress();
}

document.querySelectorAll<HTMLElement>('.wall').forEach(enliven);
