import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { HOUR } from '../../shared/time.ts';
import { sharp } from '../images/sharp.ts';
import { uploadPicture } from '../testing/content.ts';
import { makePhoto, readTags } from '../testing/photos.ts';
import { startSanity } from '../testing/sanity.ts';
import { testService } from '../testing/vitest.ts';
import { allAssets, readMaster } from './embedded/assets.ts';
import { UNUSED_LIFE } from './embedded/pictures.ts';
import { addToPortfolio, removeFromPortfolio } from './portfolio.ts';
import { currentContent } from './snapshot.ts';

async function start() {
  const service = await testService();
  const owner = await service.owner();
  const live = () => service.settle().then(() => currentContent(service.context));
  return {
    service,
    owner,
    live,
    newest: async () => (await live()).portfolio[0],
    status: async (url) => (await service.visitor().request(url)).status,
    bytes: async (url) => Buffer.from(await (await service.visitor().request(url)).arrayBuffer()),
    stored: () => Array.fromAsync(service.context.store.list('')),
    useAsHero: (assetId) =>
      owner.patch('/api/admin/documents/homePage', {
        ids: ['homePage'],
        values: { picture: { assetId, alt: 'Dunes', hotspot: { x: 0.2, y: 1 } } },
      }),
  };
}

test('an upload goes live upright, at each width it lists, and with no location anywhere', async () => {
  const { service, owner, newest, bytes } = await start();
  const photo = await makePhoto({ width: 3000, height: 1500, orientation: 6, gps: true });
  expect(Object.keys(await readTags(photo)).join()).toContain('GPS');
  await uploadPicture(owner, photo, { category: 'events' });

  const picture = await newest();
  expect(picture).toMatchObject({ width: 1280, height: 2560, category: 'events', sample: false });
  expect(picture.sources.map(({ width }) => width)).toEqual([400, 600, 800, 1280]);
  for (const { width, url } of picture.sources) {
    expect(await sharp(await bytes(url)).metadata()).toMatchObject({ width, height: 2 * width });
  }

  const asset = allAssets(service.context).find(({ sampleFile }) => !sampleFile);
  const urls = [picture.shareUrl, ...picture.sources.map(({ url }) => url)];
  for (const file of await Promise.all([readMaster(service.context, asset), ...urls.map(bytes)])) {
    expect(Object.keys(await readTags(file)).join()).not.toContain('GPS');
  }
});

test('the same file twice is one picture, and a file that is no photo leaves nothing', async () => {
  const { owner, live, stored } = await start();
  const before = (await live()).portfolio.length;
  const photo = await makePhoto();
  const refused = [Buffer.from('Dear diary'), photo.subarray(0, photo.length - 500)];
  for (const file of refused) {
    expect((await uploadPicture(owner, file, { filename: 'a.jpg' })).error.message).toMatch(
      /^a\.jpg is/,
    );
  }
  expect(await stored()).toEqual([]);

  const answers = await Promise.all([uploadPicture(owner, photo), uploadPicture(owner, photo)]);
  expect(answers.map(({ receipt }) => receipt.outcome).sort()).toEqual(['added', 'duplicate']);
  expect((await live()).portfolio).toHaveLength(before + 1);
});

test('a logo keeps its clear background, and stays out of the portfolio', async () => {
  const { owner, live, bytes } = await start();
  const create = { width: 300, height: 80, channels: 4, background: '#0000' };
  const png = await sharp({ create }).png().toBuffer();
  const { receipt } = await uploadPicture(owner, png, { to: 'page' });
  await owner.patch('/api/admin/documents/siteDetails', {
    ids: ['siteDetails'],
    values: { logo: { assetId: receipt.id } },
  });
  const { site, portfolio } = await live();
  expect((await sharp(await bytes(site.logo.sources[0].url)).stats()).isOpaque).toBe(false);
  expect(portfolio.every(({ sample }) => sample)).toBe(true);
});

test('sizes that are lost are made again when they are asked for', async () => {
  const { service, owner, newest, status } = await start();
  await uploadPicture(owner, await makePhoto({ width: 1000, height: 667 }));
  fs.rmSync(path.join(service.dataDir, 'media/picture-sizes'), { recursive: true });
  const urls = (await newest()).sources.map(({ url }) => url);
  expect(await Promise.all(urls.map(status))).toEqual([200, 200, 200, 200]);
});

test('a removed picture is freed after a while, unless another page shows it', async () => {
  const { service, owner, live, status, stored, useAsHero } = await start();
  for (let n = 0; n < 2; n++) await uploadPicture(owner, await makePhoto());
  const added = (await live()).portfolio.slice(0, 2);
  const { pictures } = (await owner.get('/api/admin/pictures')).body;
  await useAsHero(pictures[0].assetId);
  const hero = (await live()).home.picture;
  expect(hero).toMatchObject({ alt: 'Dunes', hotspot: { x: 0.2, y: 1 } });
  const other = added.find(({ shareUrl }) => shareUrl !== hero.shareUrl);

  await owner.post('/api/admin/documents/portfolioPicture/remove', {
    ids: added.map(({ id }) => id),
  });
  await service.settle();
  expect(await status(other.shareUrl)).toBe(200);

  await service.advance(UNUSED_LIFE + HOUR);
  expect([await status(hero.shareUrl), await status(other.shareUrl)]).toEqual([200, 404]);
  expect((await stored()).filter((key) => !key.includes(hero.id))).toEqual([]);
});

test.each([false, true])(
  'a withdrawn picture stops being served at once, and leaves every page (already out of the portfolio: %s)',
  async (isOut) => {
    const { service, owner, live, newest, status, stored, useAsHero } = await start();
    const picture = { id: 'client-1', jpeg: await makePhoto(), category: 'Couples' };
    await addToPortfolio(service.context, picture);
    await addToPortfolio(service.context, picture);
    const { id, category, sources } = await newest();
    expect([id, category, await status(sources[0].url)]).toEqual(['client-1', 'couples', 200]);
    await useAsHero((await owner.get('/api/admin/pictures')).body.pictures[0].assetId);
    if (isOut) await owner.post('/api/admin/documents/portfolioPicture/remove', { ids: [id] });
    await service.settle();

    await removeFromPortfolio(service.context, id);
    expect(await status(sources[0].url)).toBe(404);
    expect((await live()).home.picture).toBeNull();
    expect(await stored()).toEqual([]);
    expect((await newest()).sample).toBe(true);
  },
);

test('a picture withdrawn while the store is down loses its files once the store is back', async () => {
  const { service, stored } = await start();
  await addToPortfolio(service.context, { id: 'client-1', jpeg: await makePhoto() });
  vi.spyOn(service.context.store, 'remove').mockRejectedValueOnce(new Error('Down'));
  await removeFromPortfolio(service.context, 'client-1');
  await service.settle();
  await service.advance(HOUR);
  expect(await stored()).toEqual([]);
});

test('a picture withdrawn after a move to Sanity loses its earlier address and files too', async () => {
  const { service, newest, status, stored } = await start();
  await addToPortfolio(service.context, { id: 'client-1', jpeg: await makePhoto() });
  const { shareUrl } = await newest();
  const sanity = await startSanity();
  onTestFinished(() => sanity.stop());
  await service.restart(sanity.env);

  await removeFromPortfolio(service.context, 'client-1');
  await service.settle();
  expect([await status(shareUrl), await stored()]).toEqual([404, []]);
});
