import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../shared/time.ts';
import { setContent } from '../../testing/content.ts';
import { blankPress } from '../../testing/press.ts';
import { testService } from '../../testing/vitest.ts';
import { currentContent } from '../snapshot.ts';
import { writeServed } from './files.ts';
import { BUNDLE_LIFE } from './releases.ts';

/** Makes one page and one script, and can be made to fail or to wait. */
function tinyPress() {
  const press = {
    ...blankPress,
    code: 'one',
    builds: 0,
    before: async () => {},
    version: async () => press.code,
    async build({ content, siteUrl, pagesFolder, bundlesFolder }) {
      press.builds += 1;
      await writeServed(
        path.join(pagesFolder, 'index.html'),
        Buffer.from(`${content.site.name} at ${siteUrl}`),
      );
      await press.before();
      await writeServed(path.join(bundlesFolder, `${press.code}.js`), Buffer.from(press.code));
      return [`${press.code}.js`];
    },
  };
  return press;
}

async function start() {
  const press = tinyPress();
  const service = await testService({ press });
  const owner = await service.owner();
  await service.settle();
  return {
    press,
    service,
    owner,
    home: async () => (await service.visitor().get('/')).body,
    status: async () => (await owner.get('/api/admin/site')).body,
    rename: (name) =>
      owner.patch('/api/admin/documents/siteDetails', { ids: ['siteDetails'], values: { name } }),
  };
}

const refuse = () => Promise.reject(new Error('Out of ink.'));

test('a later start builds only for new code, a new address, a new year or lost pages', async () => {
  const { press, service, home } = await start();
  await service.restart();
  await service.advance(DAY);
  expect(press.builds).toBe(1);

  press.code = 'two';
  await service.restart();
  expect(press.builds).toBe(2);

  await service.restart({ SITE_URL: 'https://example.com' });
  expect(await home()).toBe('Longleaf Portraits at https://example.com');

  fs.rmSync(path.join(service.dataDir, 'site'), { recursive: true });
  await service.restart();
  expect(await home()).toContain('Longleaf Portraits');
  expect(press.builds).toBe(4);

  await service.advance(70 * DAY);
  expect(press.builds).toBe(5);
});

test('visitors see the old site until the new one is whole, and edits made meanwhile share a build', async () => {
  const { press, service, home, status, rename } = await start();
  const [begun, allowed] = [Promise.withResolvers(), Promise.withResolvers()];
  press.before = () => (begun.resolve(), allowed.promise);

  await rename('First');
  await begun.promise;
  await rename('Second');
  await rename('Third');
  expect(await home()).toContain('Longleaf Portraits');
  expect(currentContent(service.context).site.name).toBe('Longleaf Portraits');
  expect(await status()).toMatchObject({ state: 'publishing' });

  allowed.resolve();
  await service.settle();
  expect(await home()).toContain('Third');
  expect(await status()).toMatchObject({ state: 'live', failure: null });
  expect(press.builds).toBe(3);
  expect(fs.readdirSync(path.join(service.dataDir, 'site/releases'))).toHaveLength(2);
});

test('a failed build keeps the last good site, says why, and is tried again', async () => {
  const { press, service, home, status, rename } = await start();
  press.before = refuse;
  await rename('Zoë Lee');
  await service.settle();
  expect(await status()).toMatchObject({ state: 'failed', failure: 'Out of ink.' });
  expect(await home()).toContain('Longleaf Portraits');
  expect(currentContent(service.context).site.name).toBe('Longleaf Portraits');

  press.before = async () => {};
  await service.advance(MINUTE);
  expect(await status()).toMatchObject({ state: 'live', failure: null });
  expect(await home()).toContain('Zoë Lee');
});

test('invalid content is never built, even after an upgrade', async () => {
  const { press, service, home, status } = await start();
  await expect(setContent(service, { site: { name: 'New', email: 'none' } })).rejects.toThrow(
    'Site details, email: Please enter a valid email address.',
  );
  press.code = 'two';
  await service.restart();
  await service.settle();
  expect(await home()).toContain('Longleaf Portraits');
  expect(await status()).toMatchObject({ state: 'failed' });
});

test('an upgrade that cannot be built serves the old pages, and a first start says why', async () => {
  const { press, service, home, status } = await start();
  Object.assign(press, { code: 'two', before: refuse });
  await service.restart();
  expect(await home()).toContain('Longleaf Portraits');
  expect(await status()).toMatchObject({ failure: 'Out of ink.' });

  await expect(testService({ press })).rejects.toThrow('There is no site to serve. Out of ink.');
});

test('an open tab finds its scripts for a month after they were last live', async () => {
  const { press, service } = await start();
  const script = async () => (await service.visitor().get('/_astro/one.js')).status;
  await service.advance(BUNDLE_LIFE + DAY);
  press.code = 'two';
  await service.restart();
  await setContent(service, { site: { name: 'Next' } });
  await service.advance(BUNDLE_LIFE - DAY);
  await setContent(service, { site: { name: 'Later' } });
  expect(await script()).toBe(200);

  await service.advance(2 * DAY);
  await setContent(service, { site: { name: 'Last' } });
  expect(await script()).toBe(404);
});
