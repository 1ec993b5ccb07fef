// A client's photo goes to Sanity only with her consent, and leaves it whole when that is withdrawn.
import type { SanityClient, SanityDocument } from '@sanity/client';
import { AppError } from '../../../shared/errors.ts';
import { SECOND } from '../../../shared/time.ts';
import type { Config } from '../../platform/config.ts';
import { assetIdIn, imageField, PORTFOLIO } from '../embedded/pictures.ts';
import type { NewPortfolioPicture } from '../source.ts';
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

export async function addPicture(
  config: Config,
  { id, jpeg, alt, category }: NewPortfolioPicture,
): Promise<void> {
  const client = await writer(config);
  await ask(config, async (signal) => {
    const asset = await client.assets.upload('image', jpeg, {
      filename: `${id}.jpg`,
      contentType: 'image/jpeg',
      // Uploads have no time limit of their own.
      timeout: config.SANITY_TIMEOUT_SECONDS * SECOND,
    });
    const picture = imageField(asset._id, { alt });
    await client.createIfNotExists({ _id: id, _type: PORTFOLIO, picture, category }, { signal });
  });
}

/** The asset goes too: while it exists, anyone who has its address can fetch it. */
export async function removePicture(config: Config, id: string): Promise<void> {
  const params = { id, filename: `${id}.jpg` };
  const reader = await connect(config);
  const { named, shown } = await ask(config, (signal) =>
    reader.fetch<{ named: string[]; shown: string[] }>(FIND_ASSETS, params, { signal }),
  );
  const assets = named.length > 0 ? named : shown;
  if (assets.length === 0) return;

  const client = await writer(config);
  await ask(config, async (signal) => {
    // Sanity keeps an asset that any page or draft still uses.
    const users = await client.fetch<SanityDocument[]>(
      '*[references($assets)]',
      { assets },
      { signal },
    );
    const transaction = client.transaction();
    for (const user of users) {
      const unset = Object.keys(user).filter((field) =>
        assets.includes(assetIdIn(user[field]) ?? ''),
      );
      if (user._type === PORTFOLIO) transaction.delete(user._id);
      else transaction.patch(user._id, { unset });
    }
    if (users.length > 0) await transaction.commit({ signal });
    for (const asset of assets) await client.delete(asset, { signal });
  });
}
