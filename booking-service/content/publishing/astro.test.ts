import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { testService } from '../../testing/vitest.ts';
import { currentContent } from '../snapshot.ts';
import { buildWithAstro } from './astro.ts';

async function start() {
  const service = await testService();
  const build = (name, change, timeout?) =>
    buildWithAstro(
      {
        content: { ...currentContent(service.context), ...change },
        siteUrl: `https://${name}.example`,
        timeZone: 'America/New_York',
        pagesFolder: path.join(service.dataDir, name),
        bundlesFolder: path.join(service.dataDir, 'bundles'),
        signal: new AbortController().signal,
      },
      timeout,
    );
  return { service, build };
}

test('two builds at once each get their own content, and share the same bundles', async () => {
  const { service, build } = await start();
  const { site } = currentContent(service.context);
  const [one, two] = await Promise.all(
    ['one', 'two'].map((name) => build(name, { site: { ...site, name: `Studio ${name}` } })),
  );
  expect(one.length).toBeGreaterThan(0);
  expect(one.toSorted()).toEqual(two.toSorted());
  for (const name of ['one', 'two']) {
    const home = fs.readFileSync(path.join(service.dataDir, name, 'index.html'), 'utf8');
    expect(home).toContain(`Studio ${name}`);
    expect(home).toContain(`https://${name}.example`);
  }
});

test('a build that fails says what Astro said, and leaves no pages', async () => {
  const { service, build } = await start();
  await expect(build('broken', { site: null })).rejects.toThrow(
    /^The site could not be built\..*null/s,
  );
  expect(fs.existsSync(path.join(service.dataDir, 'broken'))).toBe(false);
});

test('a build that outlasts its time is stopped, and leaves no pages', async () => {
  const { service, build } = await start();
  await expect(build('slow', {}, 1)).rejects.toThrow(/memory or time ran out/);
  expect(fs.existsSync(path.join(service.dataDir, 'slow'))).toBe(false);
});
