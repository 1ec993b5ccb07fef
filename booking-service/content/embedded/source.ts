import { inspectImage } from '../../images/inspect.ts';
import type { Context } from '../../platform/context.ts';
import type { ContentSource } from '../source.ts';
import { allAssets, createAsset, deleteAsset } from './assets.ts';
import { allDocuments, getDocument, putDocument, runQuery } from './documents.ts';
import { assetIdIn, detach, imageField, PORTFOLIO, sweep } from './pictures.ts';
import { seedSamples } from './samples.ts';
import { renderEmbedded } from './sizes.ts';

/** The `documents` table, which /admin edits. */
export function embeddedSource(context: Context): ContentSource {
  return {
    studioUrl: null,
    open: () => seedSamples(context),
    tidy: () => sweep(context),
    fetch: async () => runQuery(allDocuments(context)),
    render: renderEmbedded,

    async add({ id, jpeg, alt, category }) {
      if (getDocument(context, id)) return;
      const asset = await createAsset(context, await inspectImage(jpeg, `${id}.jpg`));
      context.db.transaction(() => {
        putDocument(context, { ...asset, addedAs: id });
        const picture = imageField(asset._id, { alt });
        putDocument(context, { _id: id, _type: PORTFOLIO, picture, category });
      });
    },

    // The owner may have put the picture on other pages since, and it has to leave those too.
    async remove(id) {
      const shown = assetIdIn(getDocument(context, id)?.picture);
      const assets = allAssets(context).filter((one) => one._id === shown || one.addedAs === id);
      context.db.transaction(() => {
        detach(context, assets);
        for (const asset of assets) deleteAsset(context, asset);
      });
    },
  };
}
