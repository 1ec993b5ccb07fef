// Stands first in the page, so that the visit is asked for before the phone has read any styles.
import { arrive } from './arrival.ts';
import { showCover } from './cover.ts';

const LONGEST_WAIT_FOR_COVER = 2000;

const parsed = new Promise((resolve) => document.addEventListener('readystatechange', resolve));

window.arrival = arrive();
window.covered = window.arrival?.then(async ({ visit }) => {
  await parsed;
  const patience = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_FOR_COVER));
  await Promise.race([showCover(visit), patience]);
});
document.documentElement.toggleAttribute('data-opening', window.arrival !== undefined);
