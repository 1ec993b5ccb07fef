import fs from 'node:fs';
import path from 'node:path';
import { createClient } from '@sanity/client';
import { expect, onTestFinished, test } from 'vitest';
import { setContent } from '../../testing/content.ts';
import { startSanity } from '../../testing/sanity.ts';
import { testService } from '../../testing/vitest.ts';
import { currentContent } from '../snapshot.ts';
import { exportContent } from './export.ts';

/** What `sanity dataset import` does: uploads each file, and puts a reference in its place. */
async function importFolder(sanity, folder) {
  const { SANITY_API_HOST: apiHost, SANITY_TOKEN: token } = sanity.env;
  const client = createClient({
    apiHost,
    token,
    useProjectHostname: false,
    dataset: 'production',
    apiVersion: '1',
    useCdn: false,
  });
  for (const line of fs.readFileSync(path.join(folder, 'data.ndjson'), 'utf8').trim().split('\n')) {
    const document = JSON.parse(line);
    for (const field of Object.values(document).filter((value) => value._sanityAsset)) {
      const file = path.join(folder, field._sanityAsset.replace('image@file://./', ''));
      const { _id } = await client.assets.upload('image', fs.readFileSync(file), {
        filename: path.basename(file),
      });
      Object.assign(field, { _sanityAsset: undefined, asset: { _type: 'reference', _ref: _id } });
    }
    await client.create(document);
  }
}

/** Everything but where the pictures are served from. */
const essence = (service) =>
  JSON.stringify(currentContent(service.context), (name, value) =>
    ['sources', 'shareUrl', 'placeholder'].includes(name) || /^image-/.test(value)
      ? undefined
      : value,
  );

test('the site is the same after its export is imported and Sanity becomes the source', async () => {
  const [service, sanity] = await Promise.all([testService(), startSanity([])]);
  onTestFinished(() => sanity.stop());
  await setContent(service, {
    site: { name: 'Zoë “李” Studio' },
    services: { couples: { priceCents: 42550 }, events: { priceCents: null } },
  });
  const before = essence(service);

  const folder = path.join(service.dataDir, 'export');
  await exportContent(service.context, folder);
  await importFolder(sanity, folder);
  await service.restart(sanity.env);
  await service.settle();

  expect(currentContent(service.context).home.picture.shareUrl).toContain('cdn.sanity.io');
  expect(essence(service)).toBe(before);
});

test('a folder that holds anything is left alone', async () => {
  const service = await testService();
  await expect(exportContent(service.context, service.dataDir)).rejects.toThrow(/is not empty/);
});
