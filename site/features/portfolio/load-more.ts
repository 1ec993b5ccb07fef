import type { LightboxPicture } from '../../ui/lightbox/lightbox.ts';
import { imagesIn, pictureOf } from './tiles.ts';
import { wallPlaces } from './wall-places.ts';

const GIVE_UP_MS = 20_000;

function place(element: HTMLElement, variables: Record<string, string> = {}): void {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(name, value);
}

function append(wall: HTMLElement, pictures: LightboxPicture[], page: Document): void {
  for (const image of imagesIn(page)) {
    const picture = pictureOf(image);
    // A publish between two pages can move a picture from one to the next.
    if (pictures.some(({ id }) => id === picture.id)) continue;
    Object.assign(image, { loading: 'lazy', fetchPriority: 'low' });
    pictures.push(picture);
    wall.append(image.closest('li') ?? image);
  }
  const places = wallPlaces(pictures);
  place(wall, places.wall);
  wall.querySelectorAll('li').forEach((tile, index) => place(tile, places.tiles[index]));
}

/**
 * Adds the following pages to the wall, and to `pictures`, as its end comes near. They are the
 * same pages that the plain link leads to. The function given back loads one more, if it can.
 */
export function loadMoreOnScroll(
  wall: HTMLElement,
  pictures: LightboxPicture[],
  onLoaded: () => void,
): () => void {
  let more: HTMLElement | null = null;
  let underWay: Promise<void> | undefined;

  const observer = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && loadMore(),
    { rootMargin: '150% 0px' },
  );

  function watch(next: HTMLElement | null): void {
    observer.disconnect();
    more = next;
    if (more) observer.observe(more);
    more?.querySelector('button')?.addEventListener('click', loadMore);
  }

  async function load(current: HTMLElement): Promise<void> {
    current.removeAttribute('data-failed');
    try {
      const address = current.querySelector('a')?.href ?? '';
      const response = await fetch(address, { signal: AbortSignal.timeout(GIVE_UP_MS) });
      if (!response.ok) throw new Error(response.statusText);
      const page = new DOMParser().parseFromString(await response.text(), 'text/html');
      append(wall, pictures, page);
      watch(page.getElementById('more'));
      current.replaceWith(more ?? '');
      onLoaded();
    } catch {
      current.setAttribute('data-failed', '');
    }
  }

  function loadMore(): void {
    if (more) underWay ??= load(more).finally(() => (underWay = undefined));
  }

  watch(document.getElementById('more'));
  return loadMore;
}
