import type { EditorDocument, EditorPicture } from '../../../shared/api/content.ts';
import type { Context } from '../../platform/context.ts';
import { ASSET, type Asset } from '../embedded/assets.ts';
import { allDocuments, runQuery } from '../embedded/documents.ts';
import { assetIdIn, PORTFOLIO, type ImageField } from '../embedded/pictures.ts';
import { renderEmbedded } from '../embedded/sizes.ts';
import { isSample } from '../to-content.ts';
import type { QueriedImage } from '../validate.ts';
import type { Kind } from './kinds.ts';

type Found = Record<string, unknown> & { _id?: string };

/** Wide enough to place a hotspot on. */
const LARGE = 800;

function toEditorPicture(image: Partial<QueriedImage> | null | undefined): EditorPicture | null {
  if (!image?.asset) return null;
  const { width, height, hotspot, sources } = renderEmbedded({ ...image, asset: image.asset });
  return {
    assetId: image.asset._id,
    alt: image.alt ?? '',
    hotspot,
    width,
    height,
    thumbnailUrl: sources[0]?.url ?? '',
    url: (sources.find((source) => source.width >= LARGE) ?? sources.at(-1))?.url ?? '',
    sample: isSample(image.asset),
  };
}

/** Read by the site's own query, so they come in the order that visitors see. */
export function editorDocuments(context: Context, kind: Kind): EditorDocument[] {
  const answer = runQuery(allDocuments(context)) as Record<string, Found | Found[] | null>;
  return [answer[kind.section] ?? []].flat().map(({ _id = kind.type, ...values }) => {
    for (const field of kind.pictures ?? []) {
      values[field] = toEditorPicture(values[field] as QueriedImage | null);
    }
    return { id: _id, values };
  });
}

/** What a page's picture can be chosen from, newest first, each as the portfolio describes it. */
export function pictureLibrary(context: Context): EditorPicture[] {
  const described = new Map(
    allDocuments(context, PORTFOLIO).map(({ picture }) => [
      assetIdIn(picture),
      picture as ImageField,
    ]),
  );
  const rows = context.db.all<{ body: string }>(
    'SELECT body FROM documents WHERE type = ? AND unused_since IS NULL ORDER BY rowid DESC',
    ASSET,
  );
  return rows.flatMap(({ body }) => {
    const asset: Asset = JSON.parse(body);
    return toEditorPicture({ ...described.get(asset._id), asset }) ?? [];
  });
}
