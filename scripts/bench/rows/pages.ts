import { chromium } from 'playwright';
import { chromiumOptions } from '../../chromium.ts';
import { freePort } from '../../free-port.ts';
import { medians, percentile, report } from '../figures.ts';
import { entriesOf, newPhone, paintsOf, plainCopyOf, scriptKilobytes } from '../phone.ts';
import { largePortfolio, smallPortfolio } from '../portfolio.ts';

const SCORES = ['performance', 'accessibility', 'best-practices', 'seo'];
const PUBLIC_PAGES = ['/', '/portfolio', '/services/portraits', '/faq', '/contact', '/booking'];

async function largestPaintMs(url: string): Promise<number> {
  return (await paintsOf(url)).at(-1)?.startTime ?? NaN;
}

export async function paint(): Promise<void> {
  const sites = { 12: await smallPortfolio(), 500: await largePortfolio() };
  for (const [count, { url }] of Object.entries(sites)) {
    for (const path of ['/', '/portfolio']) {
      const page = await newPhone();
      await page.goto(url + path, { waitUntil: 'networkidle' });
      const shifts = await entriesOf(page, 'layout-shift');
      const plain = await plainCopyOf(page);
      await page.close();

      const times = await medians(3, {
        value: () => largestPaintMs(url + path),
        baseline: () => largestPaintMs(plain),
      });
      const shift = shifts.reduce((sum, { value = 0 }) => sum + value, 0);
      report({
        name: `LCP, ${path}, ${count} pictures`,
        unit: 'ms',
        ...times,
        must: 1.5,
        goal: 1.1,
      });
      report({
        name: `CLS, ${path}, ${count} pictures`,
        unit: '',
        value: shift,
        must: 0.01,
        goal: 0,
      });
    }
  }
}

export async function scripts(): Promise<void> {
  const { url } = await largePortfolio();
  for (const path of ['/', '/faq', '/portfolio', '/booking']) {
    await using page = await newPhone();
    await page.goto(url + path, { waitUntil: 'networkidle' });
    const budget = path === '/booking' ? { must: 100, goal: 80 } : { must: 10, goal: 4 };
    report({
      name: `JavaScript, ${path}`,
      unit: 'kB',
      value: await scriptKilobytes(page),
      ...budget,
    });
  }
}

export async function scores(): Promise<void> {
  const { url } = await largePortfolio();
  // Loaded late, since a large heap here slows the rows that send or time many bytes.
  const { default: lighthouse } = await import('lighthouse');
  const port = await freePort();
  const { args = [], ...options } = chromiumOptions();
  await using _browser = await chromium.launch({
    ...options,
    args: [...args, `--remote-debugging-port=${port}`],
  });
  for (const path of PUBLIC_PAGES) {
    const runs: number[][] = [];
    while (runs.length < 3) {
      const result = await lighthouse(url + path, { port, onlyCategories: SCORES });
      runs.push(SCORES.map((name) => Math.round((result?.lhr.categories[name]?.score ?? 0) * 100)));
    }
    const points = SCORES.map((_, at) =>
      percentile(
        runs.map((run) => run[at] ?? 0),
        50,
      ),
    );
    const name = `Lighthouse, ${path} (${points.join(' ')})`;
    report({ name, unit: 'points', value: Math.min(...points), must: 98, goal: 100 });
  }
}
