// `client:arrival`. Astro inlines this in the page, so the visit is asked for while the HTML is
// still being parsed, and React's download waits until it can no longer delay the cover.
import type { ClientDirective } from 'astro';
import { LONG_DATE } from '../../../../shared/gallery.ts';
import { formatDate } from '../../../../shared/time.ts';
import { arrive } from './arrival.ts';
import { showCover } from './cover.ts';

const LONGEST_WAIT_FOR_COVER = 2000;

const arrival = arrive();
window.arrival = arrival;
document.documentElement.toggleAttribute('data-opening', arrival !== undefined);

// The first date to be formatted is slow, so it is done while the line is busy and the phone idle.
if (arrival) formatDate('2000-01-01', LONG_DATE);

const covered = arrival?.then(({ visit }) =>
  Promise.race([
    showCover(visit),
    new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_FOR_COVER)),
  ]),
);

const hydrateAfterCover: ClientDirective = async (load) => {
  await covered;
  const hydrate = await load();
  await hydrate();
};

export default hydrateAfterCover;

declare module 'astro' {
  interface AstroClientDirectives {
    'client:arrival'?: boolean;
  }
}
