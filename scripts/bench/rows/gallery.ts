import type { Page } from 'playwright';
import { medians, report } from '../figures.ts';
import { largeGallery, shootGallery } from '../galleries.ts';
import { newPhone, paintsOf, picturesShown, plainCopyOf, scriptKilobytes } from '../phone.ts';

async function firstPhotoMs(url: string): Promise<number> {
  return (await paintsOf(url)).find((paint) => paint.url?.startsWith('http'))?.startTime ?? NaN;
}

export async function firstPhoto(): Promise<void> {
  for (const { link, cookie, visit } of [await shootGallery(), await largeGallery()]) {
    const photos = `${visit.gallery.count.toLocaleString('en-US')} photos`;
    const page = await newPhone();
    await page.goto(link, { waitUntil: 'networkidle' });
    const [plain, script] = [await plainCopyOf(page, cookie), await scriptKilobytes(page)];
    await page.close();

    const times = await medians(5, {
      value: () => firstPhotoMs(link),
      baseline: () => firstPhotoMs(plain),
    });
    report({ name: `Link to first photo, ${photos}`, unit: 'ms', ...times, must: 2.5, goal: 1.5 });
    report({
      name: `JavaScript, gallery of ${photos}`,
      unit: 'kB',
      value: script,
      must: 100,
      goal: 80,
    });
  }
}

/** From the finger's lift to the frame after the open photo has been decoded. */
function timeNextTap(): Promise<{ ms: number; url: string }> {
  return new Promise((resolve) => {
    let tappedAt = NaN;
    addEventListener('pointerup', ({ timeStamp }) => (tappedAt = timeStamp), { once: true });
    const look = async (): Promise<void> => {
      const photo = document.querySelector<HTMLImageElement>(
        '.pswp__item[aria-hidden=false] img.pswp__img:not(.pswp__img--placeholder)',
      );
      if (!photo?.complete || photo.naturalWidth === 0) return void requestAnimationFrame(look);
      await photo.decode();
      requestAnimationFrame(() =>
        resolve({ ms: performance.now() - tappedAt, url: photo.currentSrc }),
      );
    };
    void look();
  });
}

function fetchMs(page: Page, url: string): Promise<number> {
  return page.evaluate(async (url) => {
    const start = performance.now();
    await (await fetch(url, { cache: 'no-store' })).arrayBuffer();
    return performance.now() - start;
  }, url);
}

export async function lightbox(): Promise<void> {
  const { link } = await shootGallery();
  let page: Page;
  let sharpUrl: string;

  const times = await medians(3, {
    async value() {
      page = await newPhone();
      await page.goto(link, { waitUntil: 'networkidle' });
      const tile = page.getByRole('list', { name: 'Photos' }).getByRole('img').nth(2);
      await tile.scrollIntoViewIfNeeded();
      await picturesShown(page);
      await page.waitForTimeout(2000);
      const [{ ms, url }] = await Promise.all([page.evaluate(timeNextTap), tile.tap()]);
      sharpUrl = url;
      return ms;
    },
    async baseline() {
      // The neighbours are being fetched, and would share the line.
      await page.waitForTimeout(2000);
      return fetchMs(page, sharpUrl).finally(() => page.close());
    },
  });
  report({ name: 'Tap to sharp photo in the lightbox', unit: 'ms', ...times, must: 2, goal: 1.2 });
}
