// How documents use assets.
import type { Receipt } from '../../../shared/photo.ts';
import { HOUR } from '../../../shared/time.ts';
import type { Image } from '../../images/inspect.ts';
import type { Context } from '../../platform/context.ts';
import { ASSET, createAsset, deleteAsset, type Asset } from './assets.ts';
import {
  allDocuments,
  deleteDocument,
  getDocument,
  putDocument,
  type Document,
} from './documents.ts';

/** How long a picture on no page is kept, for open tabs and for a form that is not yet saved. */
export const UNUSED_LIFE = 2 * HOUR;

export const PORTFOLIO = 'portfolioPicture';

export interface ImageField {
  _type: 'image';
  asset: { _type: 'reference'; _ref: string };
  alt?: string;
  hotspot?: { _type: string; x: number; y: number; width: number; height: number };
}

export function imageField(
  assetId: string,
  { alt, hotspot }: { alt?: string; hotspot?: { x: number; y: number } } = {},
): ImageField {
  // Sanity's hotspot is an area, which has to lie inside the picture.
  const span = (centre: number): number => Math.min(0.2, 2 * centre, 2 * (1 - centre));
  return {
    _type: 'image',
    asset: { _type: 'reference', _ref: assetId },
    alt,
    hotspot: hotspot && {
      _type: 'sanity.imageHotspot',
      ...hotspot,
      width: span(hotspot.x),
      height: span(hotspot.y),
    },
  };
}

/** The id of the asset in a field, if that field is a picture. */
export function assetIdIn(field: unknown): string | undefined {
  return (field as Partial<ImageField> | null | undefined)?.asset?._ref;
}

/** The same file twice is one picture. */
export async function addPortfolioPicture(
  context: Context,
  image: Image,
  { category, addedAt = context.now() }: { category?: string; addedAt?: number },
): Promise<Receipt> {
  const asset = await createAsset(context, image);
  const id = `picture-${asset._id.split('-')[1]}`;
  return context.db.transaction(() => {
    if (getDocument(context, id)) return { outcome: 'duplicate', id };
    putDocument(context, {
      _id: id,
      _type: PORTFOLIO,
      _createdAt: new Date(addedAt).toISOString(),
      picture: imageField(asset._id),
      category,
    });
    return { outcome: 'added', id };
  });
}

/** Takes these assets off every page. A portfolio document goes with its picture. */
export function detach(context: Context, assets: Asset[]): void {
  const ids = new Set<string | undefined>(assets.map(({ _id }) => _id));
  for (const document of allDocuments(context)) {
    const fields = Object.entries(document);
    const kept = fields.filter(([, value]) => !ids.has(assetIdIn(value)));
    if (kept.length === fields.length) continue;
    if (document._type === PORTFOLIO) deleteDocument(context, document._id);
    else putDocument(context, Object.fromEntries(kept) as Document);
  }
}

/** A document's pictures that show one of these assets, each with another asset in its place. */
export function repointed(
  document: object,
  from: string[],
  to: string,
): Record<string, ImageField> {
  const shown = Object.entries(document).filter(([, value]) =>
    from.includes(assetIdIn(value) ?? ''),
  );
  const { asset } = imageField(to);
  return Object.fromEntries(shown.map(([name, value]) => [name, { ...value, asset }]));
}

/** Frees the pictures that have been on no page for a while. */
export function sweep(context: Context): void {
  const { db, now } = context;
  db.transaction(() => {
    const used = allDocuments(context).flatMap((document) =>
      Object.values(document).map(assetIdIn),
    );
    db.run(
      `UPDATE documents
       SET unused_since = iif(id IN (SELECT value FROM json_each(@used)), NULL, coalesce(unused_since, @now))
       WHERE type = @type AND (unused_since IS NULL) != (id IN (SELECT value FROM json_each(@used)))`,
      { used: JSON.stringify(used.filter(Boolean)), now: now(), type: ASSET },
    );
    const expired = db.all<{ _id: string }>(
      'SELECT id AS _id FROM documents WHERE unused_since <= ?',
      now() - UNUSED_LIFE,
    );
    for (const asset of expired) deleteAsset(context, asset);
  });
}
