import { openZip } from '../../booking-service/testing/galleries.ts';
import { OWNER } from '../../booking-service/testing/service.ts';
import { expect } from './fixtures.ts';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const press = (scope, name) => button(scope, name).click();
export const heading = (page) => page.getByRole('heading', { level: 1 });
export const viewer = (page) => page.getByRole('dialog', { name: 'Photo viewer' });
export const field = (scope, label) => scope.getByLabel(label, { exact: true });
export const part = (page, name) => page.getByRole('region', { name, exact: true });
export const follow = (scope, name) => scope.getByRole('link', { name }).first().click();

/** By the admin's own navigation, where a phone keeps some places under More. */
export async function goTo(page, place) {
  const bar = page.getByRole('navigation', { name: 'Admin' });
  await bar.waitFor();
  const link = bar.getByRole('link', { name: place });
  if (await link.isVisible()) return link.click();
  await button(bar, 'More').click();
  await follow(page.getByRole('dialog'), place);
}

export async function openBooking(page, { name }, tab = 'Details') {
  await goTo(page, 'Bookings');
  await button(page, 'All').click();
  await follow(page, name);
  await button(page, tab).click();
}

/** On a booking's page, where its history holds the same word. */
export async function expectStatus(page, status) {
  await expect(page.locator('.badge').getByText(status, { exact: true })).toBeVisible();
}

/** As from a mail program: a link opens a new page, even where only its fragment differs. */
export async function openLink(page, link) {
  await page.goto('about:blank');
  await page.goto(link);
}

/** A prerendered page looks ready before its script has made it so. */
export const islandStarted = (page) =>
  page.locator('astro-island:not([ssr])').waitFor({ state: 'attached' });

export async function enterAsOwner(page, action) {
  await page.getByLabel('Email').fill(OWNER.email);
  await page.getByLabel('Password').fill(OWNER.password);
  await press(page, action);
  await expect(heading(page)).toHaveText('Today');
}

const MOST_TABS = 60;

/** Presses Tab until the control has the focus, and then the keys given. */
export async function tabTo(control, ...keys) {
  const { keyboard } = control.page();
  await expect(control).toBeEnabled();
  for (let tabs = 0; !(await control.evaluate((node) => node.matches(':focus'))); tabs += 1) {
    if (tabs === MOST_TABS) throw new Error(`Tab does not reach ${control}.`);
    await keyboard.press('Tab');
  }
  await expect(control).toBeInViewport();
  for (const key of keys) await keyboard.press(key);
}

export async function typeInto(control, text) {
  await tabTo(control);
  await control.page().keyboard.type(text);
}

export async function download(page, gesture) {
  const [file] = await Promise.all([page.waitForEvent('download'), gesture()]);
  return file;
}

export async function downloaded(page, gesture) {
  return (await download(page, gesture)).path();
}

export async function namesInZip(page, gesture) {
  return [...openZip(await downloaded(page, gesture)).keys()];
}
