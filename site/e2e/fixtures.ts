import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from 'playwright/test';
import { OWNER, START, startTestService } from '../../booking-service/testing/service.ts';

export { expect };

/** Each test gets the real service with the built site, on a data folder of its own. */
export const test = base.extend({
  /** Settings for the service: test.use({ env: { … } }). */
  env: [{}, { option: true }],

  async service({ env }, use) {
    const service = await startTestService({ env, site: true });
    await use(service);
    await service.stop();
  },

  baseURL: ({ service }, use) => use(service.url),

  /** Its clock starts where the service's does. A script error or a blocked resource fails the test. */
  async page({ page }, use) {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    await page.clock.setSystemTime(START);
    await use(page);
    // A request that a test was still passing on has nobody left to answer.
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    expect(faults).toEqual([]);
  },
});

export async function signIn(page) {
  expect((await page.request.post('/api/admin/login', { data: OWNER })).ok()).toBe(true);
}

/** Halfway through a fade, text and its background have nearly the same colour. Spinners never end. */
function finishAnimations() {
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
}

async function checkAccessible(page) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.evaluate(finishAnimations);
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
  const { violations } = await new AxeBuilder({ page }).withTags(tags).analyze();
  await page.emulateMedia({ reducedMotion: null });
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize().width);
}

/** WCAG 2.2 AA by axe, and nothing wider than the screen. A screen still loading is judged again. */
export async function expectAccessible(page) {
  await expect(() => checkAccessible(page)).toPass({ timeout: 90_000 });
}
