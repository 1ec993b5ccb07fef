// Fills in cover.astro. It is plain DOM because it runs before React has loaded.
import type { Visit } from '../../../../shared/api/galleries.ts';
import { LONG_DATE } from '../../../../shared/gallery.ts';
import { formatDate } from '../../../../shared/time.ts';
import { srcsetOf } from '../../../ui/srcset.ts';
import { isPortal } from './whereabouts.ts';

/** Sharp on a phone, and light enough to arrive at once. Wider screens then get a larger one. */
const FIRST_WIDTH = 800;

function part<Part extends HTMLElement>(name: string): Part {
  return document.querySelector(`#cover [data-${name}]`) as Part;
}

export function headingOf({ booking }: Visit): string {
  const name = booking.name || 'Client';
  return isPortal() ? `Welcome, ${name}` : name;
}

/** Resolves once the picture has loaded or failed. With no visit, or no photos, it takes the cover away. */
export async function showCover(visit: Visit | undefined): Promise<void> {
  const cover = visit?.gallery.cover;
  const picture = part<HTMLImageElement>('picture');
  const first = cover?.previews.findLast(({ width }) => width <= FIRST_WIDTH)?.url;

  if (picture.getAttribute('src') !== first) {
    picture.removeAttribute('srcset');
    if (first) picture.src = first;
    else picture.removeAttribute('src');
  }
  // Lets the picture's request go out first: a page's first date is slow to format.
  await Promise.resolve();
  part('name').textContent = cover ? headingOf(visit) : '';
  part('date').textContent = cover ? formatDate(visit.booking.date, LONG_DATE) : '';
  document.documentElement.toggleAttribute('data-cover', Boolean(cover));
  if (!cover) return;

  picture.style.setProperty('--shape', String(cover.width / cover.height));
  await picture.decode().catch(() => undefined);
}

export function sharpenCover({ gallery: { cover } }: Visit): void {
  if (!cover) return;
  const picture = part<HTMLImageElement>('picture');
  picture.sizes = `${picture.clientWidth}px`;
  picture.srcset = srcsetOf(cover.previews);
}
