import fs from 'node:fs/promises';
import path from 'node:path';
import { AppError } from '../../../shared/errors.ts';
import type { Context } from '../../platform/context.ts';
import { ASSET, readMaster, type Asset } from '../embedded/assets.ts';
import { allDocuments } from '../embedded/documents.ts';
import { assetIdIn } from '../embedded/pictures.ts';
import { seedSamples } from '../embedded/samples.ts';

/** Writes the embedded content as a folder that `sanity dataset import` takes. */
export async function exportContent(
  context: Context,
  folder: string,
  onProgress?: (done: number, total: number) => void,
): Promise<{ documents: number; pictures: number }> {
  await fs.mkdir(folder, { recursive: true });
  // Everything in the folder would be imported, and become public.
  if ((await fs.readdir(folder)).length > 0) {
    throw new AppError('invalid', `${folder} is not empty. Remove it, or name another folder.`);
  }
  await fs.mkdir(path.join(folder, 'images'));

  seedSamples(context);
  const all = allDocuments(context);
  const documents = all.filter(({ _type }) => _type !== ASSET);
  const used = new Set(documents.flatMap((document) => Object.values(document).map(assetIdIn)));
  const assets = all.filter(({ _id }) => used.has(_id)) as Asset[];

  const files = new Map<string | undefined, string>();
  for (const asset of assets) {
    const file = `images/${publicName(asset)}`;
    await fs.writeFile(path.join(folder, file), await readMaster(context, asset));
    files.set(asset._id, file);
    onProgress?.(files.size, assets.length);
  }

  const lines = documents.map((document) =>
    JSON.stringify(document, (_name, value) => {
      const file = files.get(assetIdIn(value));
      if (file) return { ...value, asset: undefined, _sanityAsset: `image@file://./${file}` };
      return value ?? undefined;
    }),
  );
  await fs.writeFile(path.join(folder, 'data.ndjson'), `${lines.join('\n')}\n`);
  return { documents: documents.length, pictures: assets.length };
}

/** Names become public. A sample and a client's photo are known by theirs; the rest need none. */
function publicName({ _id, extension, sampleFile, addedAs, originalFilename }: Asset): string {
  if (addedAs) return `${addedAs}.jpg`;
  return sampleFile ? originalFilename : `${_id}.${extension}`;
}
