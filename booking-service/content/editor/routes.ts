import { portfolioFields } from '../../../shared/content-fields.ts';
import { AppError } from '../../../shared/errors.ts';
import { receiveUploads } from '../../images/uploads.ts';
import type { Context } from '../../platform/context.ts';
import { parseInput, type Route } from '../../platform/http.ts';
import { checklist, tickStep } from '../checklist.ts';
import { createAsset } from '../embedded/assets.ts';
import { addPortfolioPicture } from '../embedded/pictures.ts';
import { removeSamples } from '../embedded/samples.ts';
import { liveSource } from '../live-source.ts';
import { requestPublish } from '../publishing/publish.ts';
import { publishStatus } from '../publishing/status.ts';
import { requireKind } from './kinds.ts';
import { editorDocuments, pictureLibrary } from './read.ts';
import * as write from './write.ts';

export function editorRoutes(route: Route, context: Context): void {
  route('GET /api/admin/site', () => ({
    ...publishStatus(context),
    studioUrl: liveSource(context).studioUrl,
    checklist: checklist(context),
  }));
  route('POST /api/admin/site/publish', () => {
    requestPublish(context);
    return {};
  });
  route('POST /api/admin/site/checklist', ({ input }) => {
    tickStep(context, input.step);
    return {};
  });

  /** An edit here would never be seen while Sanity is the source. */
  function requireEmbedded(): void {
    if (liveSource(context).studioUrl === null) return;
    throw new AppError('conflict', 'This site’s content lives in Sanity. Edit it in the Studio.');
  }
  function edit(change: () => void): Record<string, never> {
    requireEmbedded();
    write.edit(context, change);
    return {};
  }

  route('POST /api/admin/site/remove-samples', () => edit(() => removeSamples(context)));
  route('POST /api/admin/site/newest-first', () => edit(() => write.sortNewestFirst(context)));

  route('GET /api/admin/documents/:type', ({ params }) => {
    requireEmbedded();
    return { documents: editorDocuments(context, requireKind(params.type)) };
  });
  route('POST /api/admin/documents/:type', ({ params, input }) => {
    requireEmbedded();
    const kind = requireKind(params.type, 'add');
    return { id: write.edit(context, () => write.addDocument(context, kind, input.values)) };
  });
  route('PATCH /api/admin/documents/:type', ({ params, input }) =>
    edit(() => write.changeDocuments(context, requireKind(params.type), input.ids, input.values)),
  );
  route('POST /api/admin/documents/:type/move', ({ params, input }) =>
    edit(() =>
      write.moveDocuments(context, requireKind(params.type, 'move'), input.ids, input.before),
    ),
  );
  route('POST /api/admin/documents/:type/remove', ({ params, input }) =>
    edit(() => write.removeDocuments(context, requireKind(params.type, 'remove'), input.ids)),
  );

  route('GET /api/admin/pictures', () => ({ pictures: pictureLibrary(context) }));

  // With `to: portfolio` a picture goes live. Otherwise it waits for a form to choose it.
  const serve = receiveUploads(context, {
    path: '/api/admin/picture-uploads',
    admit(metadata) {
      requireEmbedded();
      parseInput(portfolioFields, metadata);
    },
    async receive({ image, metadata }) {
      if (metadata.to !== 'portfolio') {
        return { outcome: 'added', id: (await createAsset(context, image))._id };
      }
      const receipt = await addPortfolioPicture(
        context,
        image,
        parseInput(portfolioFields, metadata),
      );
      requestPublish(context);
      return receipt;
    },
  });
  route('ALL /api/admin/picture-uploads', ({ request, response }) => serve(request, response));
  route('ALL /api/admin/picture-uploads/:id', ({ request, response }) => serve(request, response));
}
