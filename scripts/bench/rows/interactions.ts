import fs from 'node:fs/promises';
import path from 'node:path';
import type { Page } from 'playwright';
import { medians, report } from '../figures.ts';
import { newSession, repeatShoot, shootGallery } from '../galleries.ts';
import { newPhone, picturesShown } from '../phone.ts';
import { photosOf, SHOOT } from '../photos.ts';
import { mainSite } from '../site.ts';
import { newFolder } from '../workspace.ts';

/** The browser reports no event shorter than this. */
const SHORTEST = 16;

type Action = () => Promise<unknown>;

/** The longest that the screen kept her waiting: from a touch to its frame, or for any one frame. */
async function longestWait(page: Page, act: Action): Promise<number> {
  await using waits = await page.evaluateHandle((durationThreshold) => {
    const seen = [durationThreshold];
    for (const type of ['event', 'long-animation-frame']) {
      const note = (list: PerformanceObserverEntryList): number =>
        seen.push(...list.getEntries().map(({ duration }) => duration));
      new PerformanceObserver(note).observe({ type, durationThreshold } as PerformanceObserverInit);
    }
    return seen;
  }, SHORTEST);
  await act();
  await page.waitForTimeout(500);
  return Math.max(...(await waits.jsonValue()));
}

async function measure(page: Page, where: string, actions: Record<string, Action>): Promise<void> {
  const measures = Object.entries(actions).map(([name, act]) => [
    name,
    () => longestWait(page, act),
  ]);
  for (const [name, value] of Object.entries(await medians(3, Object.fromEntries(measures)))) {
    report({ name: `${where}: ${name}`, unit: 'ms', value, must: 100 });
  }
}

/** By position, since Playwright's search of the page would itself count as a long frame. */
async function tapper(page: Page, target: ReturnType<Page['locator']>): Promise<Action> {
  const box = await target.first().boundingBox();
  if (!box) throw new Error(`${target} is not on the screen.`);
  return () => page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
}

async function drag(page: Page, xDistance: number, yDistance: number): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  const steps = 12;
  for (let step = 0; step <= steps; step += 1) {
    const point = { x: 360 + (xDistance * step) / steps, y: 650 + (yDistance * step) / steps };
    const type = step === 0 ? 'touchStart' : 'touchMove';
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [point] });
  }
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

async function atTheWall(link: string): Promise<{ page: Page; open: Action }> {
  const page = await newPhone();
  await page.goto(link, { waitUntil: 'networkidle' });
  await page
    .locator('#photos')
    .evaluate((photos) => photos.scrollIntoView({ behavior: 'instant' }));
  await picturesShown(page);
  const firstPhoto = page.getByRole('list', { name: 'Photos' }).getByRole('img');
  return { page, open: await tapper(page, firstPhoto) };
}

/** The lightbox's code has never run on this phone. */
async function firstOpening(link: string): Promise<number> {
  const { page, open } = await atTheWall(link);
  return longestWait(page, open).finally(() => page.close());
}

export async function browsing(): Promise<void> {
  const { link } = await repeatShoot(await shootGallery(), 3000);
  const where = '3,000 photos';
  const first = await medians(3, { value: () => firstOpening(link) });
  report({ name: `${where}: open the first photo`, unit: 'ms', ...first, must: 100 });

  const { page, open } = await atTheWall(link);
  await measure(page, where, {
    'select all': await tapper(page, page.getByLabel('Select all')),
    'select one': await tapper(page, page.getByLabel('Select DSC_1000.jpg')),
    favourite: await tapper(page, page.getByRole('button', { name: 'Favorite DSC_1000.jpg' })),
  });
  await measure(page, where, {
    'open another': open,
    swipe: () => drag(page, -320, 0),
    'close it': () => page.keyboard.press('Escape'),
  });
  await measure(page, where, { scroll: () => drag(page, 0, -550) });
  await page.close();
}

export async function queue(): Promise<void> {
  const site = await mainSite();
  const [photo = ''] = await photosOf(SHOOT);
  const folder = newFolder();
  await fs.copyFile(photo, path.join(folder, '0.jpg'));
  for (let n = 1; n < 1000; n += 1) {
    await fs.link(path.join(folder, '0.jpg'), path.join(folder, `${n}.jpg`));
  }

  await using page = await newPhone();
  const [name = '', value = ''] = site.owner.cookie.split('=');
  await page.context().addCookies([{ name, value, url: site.url }]);
  await page.goto(`${site.url}/admin/bookings/${await newSession(site)}?tab=photos`);
  await page.getByLabel('Folder to add').setInputFiles(folder);
  const pause = page.getByRole('button', { name: 'Pause all' });
  await pause.evaluate((button) => button.scrollIntoView({ block: 'center', behavior: 'instant' }));

  const where = '1,000 files queued';
  const toggle = await tapper(page, pause);
  await measure(page, where, { 'pause all': toggle, 'resume all': toggle });
  await measure(page, where, { scroll: () => drag(page, 0, -200) });
}
