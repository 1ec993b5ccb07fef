// A client's photo goes to Sanity only with her consent, and leaves it whole when that is withdrawn.
import type { SanityClient, SanityDocument, Transaction } from '@sanity/client';
import { AppError } from '../../../shared/errors.ts';
import { SECOND } from '../../../shared/time.ts';
import type { Config } from '../../platform/config.ts';
import { assetIdIn, imageField, PORTFOLIO, repointed } from '../embedded/pictures.ts';
import type { NewPortfolioPicture, PictureFile } from '../source.ts';
import { ask, connect } from './client.ts';

/** By its file's name, which finds it even after its document was deleted or given another picture. */
const FIND_ASSETS = `{
  "named": *[_type == "sanity.imageAsset" && originalFilename == $filename]._id,
  "shown": *[_id == $id && defined(picture.asset)].picture.asset._ref
}`;

async function writer(config: Config): Promise<SanityClient> {
  if (config.SANITY_TOKEN) return (await connect(config)).withConfig({ perspective: 'raw' });
  throw new AppError(
    'invalid',
    'To change the portfolio from here, set SANITY_TOKEN to an Editor token.',
  );
}

async function upload(
  config: Config,
  client: SanityClient,
  { id, jpeg }: PictureFile,
): Promise<string> {
  const asset = await client.assets.upload('image', jpeg, {
    filename: `${id}.jpg`,
    contentType: 'image/jpeg',
    // Uploads have no time limit of their own.
    timeout: config.SANITY_TIMEOUT_SECONDS * SECOND,
  });
  return asset._id;
}

async function findAssets(
  config: Config,
  id: string,
): Promise<Record<'named' | 'shown', string[]>> {
  const reader = await connect(config);
  return ask(config, (signal) =>
    reader.fetch(FIND_ASSETS, { id, filename: `${id}.jpg` }, { signal }),
  );
}

/** Sanity keeps an asset that any page or draft still uses, so each of those is first made to `letGo`. */
async function deleteAssets(
  client: SanityClient,
  assets: string[],
  signal: AbortSignal,
  letGo: (user: SanityDocument, transaction: Transaction) => void,
): Promise<void> {
  const users = await client.fetch<SanityDocument[]>(
    '*[references($assets)]',
    { assets },
    { signal },
  );
  const transaction = client.transaction();
  for (const user of users) letGo(user, transaction);
  if (users.length > 0) await transaction.commit({ signal });
  for (const asset of assets) await client.delete(asset, { signal });
}

export async function addPicture(config: Config, added: NewPortfolioPicture): Promise<void> {
  const { id, alt, category } = added;
  const client = await writer(config);
  await ask(config, async (signal) => {
    const picture = imageField(await upload(config, client, added), { alt });
    await client.createIfNotExists({ _id: id, _type: PORTFOLIO, picture, category }, { signal });
  });
}

export async function replacePicture(config: Config, file: PictureFile): Promise<void> {
  const { named } = await findAssets(config, file.id);
  if (named.length === 0) return;

  const client = await writer(config);
  await ask(config, async (signal) => {
    const asset = await upload(config, client, file);
    const stale = named.filter((one) => one !== asset);
    await deleteAssets(client, stale, signal, (user, transaction) =>
      transaction.patch(user._id, { set: repointed(user, stale, asset) }),
    );
  });
}

/** The asset goes too: while it exists, anyone who has its address can fetch it. */
export async function removePicture(config: Config, id: string): Promise<void> {
  const { named, shown } = await findAssets(config, id);
  const assets = named.length > 0 ? named : shown;
  if (assets.length === 0) return;

  const client = await writer(config);
  await ask(config, (signal) =>
    deleteAssets(client, assets, signal, (user, transaction) => {
      const unset = Object.keys(user).filter((field) =>
        assets.includes(assetIdIn(user[field]) ?? ''),
      );
      if (user._type === PORTFOLIO) transaction.delete(user._id);
      else transaction.patch(user._id, { unset });
    }),
  );
}
