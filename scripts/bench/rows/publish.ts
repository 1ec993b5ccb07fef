import fs from 'node:fs/promises';
import path from 'node:path';
import { PORTFOLIO } from '../../../booking-service/content/embedded/pictures.ts';
import { currentContent } from '../../../booking-service/content/snapshot.ts';
import { randomId } from '../../../booking-service/platform/random.ts';
import { medians, report, timed } from '../figures.ts';
import { largePortfolio } from '../portfolio.ts';
import { newFolder, run, until } from '../workspace.ts';

export async function publish(): Promise<void> {
  const { url, owner, context } = await largePortfolio();
  const content = currentContent(context);
  const withNoPhotos = { CONTENT_FILE: path.join(newFolder(), 'content.json'), SITE_URL: url };
  await fs.writeFile(withNoPhotos.CONTENT_FILE, JSON.stringify({ ...content, portfolio: [] }));
  const ids = content.portfolio.slice(0, 1).map(({ id }) => id);

  async function editAndSee(category: string): Promise<void> {
    const input = { ids, values: { category } };
    await owner.call('PATCH /api/admin/documents/:type', input, { type: PORTFOLIO });
    await until(
      async () => (await (await fetch(`${url}/portfolio`)).text()).includes(category),
      50,
    );
  }
  const build = ['build', '--site', url, '--outDir', 'node_modules/.cache/bench-site'];
  const times = await medians(3, {
    baseline: () => timed(() => run('node_modules/.bin/astro', build, withNoPhotos)),
    value: () => timed(() => editAndSee(randomId())),
  });
  report({
    name: 'Portfolio edit to live page, 500 photos',
    unit: 'ms',
    ...times,
    must: 3,
    goal: 1.5,
  });
}
