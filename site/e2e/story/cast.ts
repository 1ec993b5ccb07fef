import { outbox } from '../../../booking-service/testing/mail.ts';
import { START } from '../../../booking-service/testing/service.ts';
import { expect } from '../fixtures.ts';

const DESK = { viewport: { width: 1440, height: 900 } };
const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

/** `desk` and `phone` are the owner's. The others are named for her clients. */
const DEVICES = { desk: DESK, phone: PHONE, nora: DESK, ana: PHONE, theo: PHONE, roastery: DESK };

export const NORA = { name: 'Nora Bell', email: 'nora@example.com' };
export const ANA = { name: 'Ana Peña', email: 'ana@example.com' };
export const ROASTERY = { name: 'Oak & Ash Coffee', email: 'hello@oakandash.example' };

/** A browser of their own for everyone, all on the service's clock. */
export async function gatherCast(browser, service) {
  const faults = [];
  const pages = {};
  for (const [name, device] of Object.entries(DEVICES)) {
    const context = await browser.newContext({ ...device, baseURL: service.url });
    const page = await context.newPage();
    page.on('pageerror', (error) => faults.push(`${name}: ${error.message}`));
    page.on('dialog', (question) => question.accept());
    await page.clock.setSystemTime(START);
    pages[name] = page;
  }

  return {
    ...pages,
    service,
    async waitUntil(moment) {
      const instant = new Date(moment).getTime();
      await service.advance(instant - service.context.now());
      for (const page of Object.values(pages)) await page.clock.setSystemTime(instant);
    },
    /** The latest message to a client. It must be about `subject`. */
    async mailTo({ email }, subject) {
      const latest = () => outbox(service).findLast(({ to }) => to === email);
      await expect.poll(() => latest()?.subject).toMatch(subject);
      const { text } = latest();
      return { text, link: /http\S+client-portal\S+/.exec(text)[0] };
    },
    async leave() {
      for (const page of Object.values(pages)) await page.context().close();
      expect(faults).toEqual([]);
    },
  };
}
