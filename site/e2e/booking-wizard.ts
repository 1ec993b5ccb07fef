// The steps of the booking wizard, as a visitor takes them.
import { expect } from './fixtures.ts';
import { islandStarted, press } from './gestures.ts';

export const timeNamed = (page, time) => page.getByRole('radio', { name: new RegExp(`^${time}`) });

/** `day` is such as "November 13", and `time` such as "4:00 PM". */
export async function pickTime(page, day, time) {
  await page.getByRole('button', { name: new RegExp(`, ${day}$`) }).click();
  await expect(page.getByRole('group', { name: new RegExp(`, ${day} `) })).toBeVisible();
  await timeNamed(page, time).check();
}

export async function reachDetails(page, { day = 'November 13', time = '2:00 PM' } = {}) {
  await page.goto('/booking');
  await islandStarted(page);
  await press(page, 'Continue');
  await pickTime(page, day, time);
  await press(page, 'Continue');
}

export async function fillDetails(page, { name = 'Nora Bell', email = 'nora@example.com' } = {}) {
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Email', { exact: true }).fill(email);
  await page.getByLabel('Phone', { exact: true }).fill('919 555 0101');
}

export async function reachReview(page, choices = {}) {
  await reachDetails(page, choices);
  await fillDetails(page, choices);
  await press(page, 'Continue');
  await expect(page.getByRole('button', { name: 'Submit request' })).toBeEnabled();
}

/** The reference on the success panel. */
export async function referenceShown(page) {
  await expect(page.getByRole('heading', { name: /^Thank you/ })).toBeFocused();
  return page.getByRole('definition').innerText();
}
