import { gzipSync } from 'node:zlib';
import { chromium, type Page } from 'playwright';
import { chromiumOptions } from '../chromium.ts';
import { servePlainly } from './plain-site.ts';
import { held, shared } from './workspace.ts';

const SCREEN = { viewport: { width: 412, height: 823 }, deviceScaleFactor: 1.75 };
const LINE = { latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** The fields of the browser's timing entries that are read here. */
export interface Entry extends Pick<PerformanceEntry, 'startTime' | 'duration'> {
  url?: string;
  value?: number;
}

const browser = shared(async () => held.use(await chromium.launch(chromiumOptions())));

/** A slow phone with a cold cache. Closing the page ends it. */
export async function newPhone(): Promise<Page> {
  const page = await (await browser()).newPage({ ...SCREEN, isMobile: true, hasTouch: true });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', { offline: false, ...LINE });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return page;
}

/** The entries of one type since the page was opened. */
export function entriesOf(page: Page, type: string): Promise<Entry[]> {
  return page.evaluate((type) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type, buffered: true });
    return observer.takeRecords().map((entry) => entry.toJSON());
  }, type);
}

/** Resolves once the pictures on the screen have loaded and been drawn. */
export async function picturesShown(page: Page): Promise<void> {
  await page.waitForFunction(
    () => {
      const onScreen = [...document.images].filter((image) => {
        const { top, bottom, width } = image.getBoundingClientRect();
        return width > 0 && top < innerHeight && bottom > 0;
      });
      return onScreen.length > 0 && onScreen.every((one) => one.complete && one.naturalWidth > 0);
    },
    null,
    { polling: 200 },
  );
  await page.waitForTimeout(300);
}

/** Opens an address on a new phone, and answers with the times at which its pictures were painted. */
export async function paintsOf(url: string): Promise<Entry[]> {
  await using page = await newPhone();
  await page.goto(url, { waitUntil: 'commit' });
  await picturesShown(page);
  return await entriesOf(page, 'largest-contentful-paint');
}

/** The address of a page with the pictures of this one's first screen, in place, and nothing else. */
export async function plainCopyOf(page: Page, cookie = ''): Promise<string> {
  const pictures = await page.evaluate(() =>
    [...document.images]
      .map((image) => ({ url: image.currentSrc, ...image.getBoundingClientRect().toJSON() }))
      .filter(({ top, width }) => width > 0 && top < innerHeight),
  );
  let html = '<!doctype html><meta name="viewport" content="width=device-width">';
  for (const { url, top, left, width, height } of pictures) {
    const reply = await fetch(url, { headers: { cookie } });
    const copy = await servePlainly(reply.headers.get('content-type') ?? '', await reply.bytes());
    const place = `top:${top}px;left:${left}px;width:${width}px;height:${height}px`;
    html += `<img src="${copy}" style="position:absolute;object-fit:cover;${place}">`;
  }
  return servePlainly('text/html', html);
}

/** Every script fetched so far, as it came over the wire, and those in the page itself, gzipped. */
export async function scriptKilobytes(page: Page): Promise<number> {
  const { fetched, inline } = await page.evaluate(() => ({
    fetched: (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name }) => name.endsWith('.js'))
      .reduce((sum, { transferSize }) => sum + transferSize, 0),
    inline: [...document.scripts].filter(({ type }) => !type.endsWith('json')).map((s) => s.text),
  }));
  return (fetched + gzipSync(inline.join('')).length) / 1000;
}
