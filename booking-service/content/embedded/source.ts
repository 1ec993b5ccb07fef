import { inspectImage } from '../../images/inspect.ts';
import type { Context } from '../../platform/context.ts';
import type { ContentSource } from '../source.ts';
import { allAssets, createAsset, deleteAsset, type Asset } from './assets.ts';
import { allDocuments, getDocument, putDocument, runQuery } from './documents.ts';
import { assetIdIn, detach, imageField, PORTFOLIO, repointed, sweep } from './pictures.ts';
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

    async replace({ id, jpeg }) {
      const lent = (): Asset[] => allAssets(context).filter(({ addedAs }) => addedAs === id);
      if (lent().length === 0) return;
      const asset = await createAsset(context, await inspectImage(jpeg, `${id}.jpg`));
      context.db.transaction(() => {
        const stale = lent()
          .map(({ _id }) => _id)
          .filter((_id) => _id !== asset._id);
        putDocument(context, { ...asset, addedAs: id });
        for (const document of allDocuments(context)) {
          const pictures = repointed(document, stale, asset._id);
          if (Object.keys(pictures).length > 0) putDocument(context, { ...document, ...pictures });
        }
        for (const _id of stale) deleteAsset(context, { _id });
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
