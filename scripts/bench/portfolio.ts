import fs from 'node:fs/promises';
import path from 'node:path';
import { allAssets, sizeKey } from '../../booking-service/content/embedded/assets.ts';
import { putDocument } from '../../booking-service/content/embedded/documents.ts';
import { imageField, PORTFOLIO } from '../../booking-service/content/embedded/pictures.ts';
import { randomId } from '../../booking-service/platform/random.ts';
import { photosOf, SHOOT } from './photos.ts';
import { longleaf, startSite, type Site } from './site.ts';
import { newFolder, shared, until } from './workspace.ts';

const IMPORTED = 12;

/** Her own pictures in place of the samples. Past the first dozen, copies under new addresses. */
async function siteWithPictures(count: number): Promise<Site> {
  const site = await startSite();
  const { context, owner, settings } = site;
  const folder = newFolder();
  for (const file of (await photosOf(SHOOT)).slice(0, IMPORTED)) {
    await fs.copyFile(file, path.join(folder, path.basename(file)));
  }
  await longleaf(['import', folder], settings);

  const own = allAssets(context).filter(({ sampleFile }) => !sampleFile);
  const sizesOf = (_id: string): string =>
    path.join(settings.DATA_DIR ?? '', 'media', sizeKey({ _id }));
  for (let n = own.length; n < count; n += 1) {
    const asset = own[n % own.length];
    if (!asset) throw new Error('Nothing was imported.');
    const _id = asset._id.replace(/-\w+/, `-${randomId()}`);
    await fs.cp(sizesOf(asset._id), sizesOf(_id), { recursive: true });
    putDocument(context, { ...asset, _id });
    putDocument(context, { _id: `picture-${n}`, _type: PORTFOLIO, picture: imageField(_id) });
  }
  await owner.call('POST /api/admin/site/remove-samples');
  await until(async () => (await owner.call('GET /api/admin/site')).state === 'live');
  return site;
}

export const smallPortfolio = shared(() => siteWithPictures(IMPORTED));
export const largePortfolio = shared(() => siteWithPictures(500));
