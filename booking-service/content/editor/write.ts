import { createRequire } from 'node:module';
import { z } from 'zod';
import { chosenPicture } from '../../../shared/api/content.ts';
import { slugOf, type SiteDetails } from '../../../shared/content.ts';
import { AppError } from '../../../shared/errors.ts';
import { moved } from '../../../shared/reorder.ts';
import type { Context } from '../../platform/context.ts';
import { parseInput } from '../../platform/http.ts';
import { randomId } from '../../platform/random.ts';
import { getAsset } from '../embedded/assets.ts';
import {
  allDocuments,
  deleteDocument,
  getDocument,
  putDocument,
  runQuery,
  type Document,
} from '../embedded/documents.ts';
import { imageField, PORTFOLIO, type ImageField } from '../embedded/pictures.ts';
import { requestPublish } from '../publishing/publish.ts';
import { validate } from '../validate.ts';
import type { Kind } from './kinds.ts';
import { editorDocuments } from './read.ts';

type Values = Record<string, unknown>;

/** Keeps a change only if the whole site is still valid with it, and then publishes it. */
export function edit<T>(context: Context, change: () => T): T {
  return context.db.transaction(() => {
    const result = change();
    validate(runQuery(allDocuments(context)));
    requestPublish(context);
    return result;
  });
}

function requireDocument(context: Context, kind: Kind, id: string): Document {
  const document = getDocument(context, id);
  if (document?._type === kind.type) return document;
  throw new AppError('not-found', 'That has been removed, perhaps in another tab.');
}

function toImage(context: Context, kind: Kind, field: string, values: Values): ImageField | null {
  const rule = kind.type === PORTFOLIO ? chosenPicture : chosenPicture.nullable();
  const chosen = parseInput(z.object({ [field]: rule }), values)[field];
  if (!chosen) return null;
  if (!getAsset(context, chosen.assetId)) {
    throw new AppError('invalid', 'That picture is no longer here. Please add it again.', field);
  }
  return imageField(chosen.assetId, chosen);
}

/** A ZIP that leads nowhere would turn every travel fee into a custom quote. */
function requireKnownZip(homeBase: unknown): void {
  // The table is large, so it is loaded only when it is needed.
  const zipcodes = createRequire(import.meta.url)('zipcodes');
  if (zipcodes.lookup((homeBase as SiteDetails['homeBase']).zip)) return;
  throw new AppError(
    'invalid',
    'We couldn’t find that ZIP code. Try a nearby one.',
    'homeBase.zip',
  );
}

function withValues(context: Context, kind: Kind, before: Document, values: Values): Document {
  const fields = parseInput(kind.rules, { ...before, ...values });
  if (values.homeBase && fields.homeBase) requireKnownZip(fields.homeBase);
  for (const [field, _type] of Object.entries(kind.rows ?? {})) {
    const rows = fields[field] as object[];
    fields[field] = rows.map((row, index) => ({ _key: `row-${index + 1}`, _type, ...row }));
  }
  for (const field of kind.pictures ?? []) {
    if (field in values) fields[field] = toImage(context, kind, field, values);
  }
  // Sanity leaves an empty field out.
  const entries = Object.entries({ ...before, ...fields }).filter(([, value]) => value !== null);
  return Object.fromEntries(entries) as Document;
}

export function changeDocuments(context: Context, kind: Kind, ids: string[], values: Values): void {
  for (const id of ids) {
    putDocument(context, withValues(context, kind, requireDocument(context, kind, id), values));
  }
}

/** A service's id is made once, from its first name, so that links and bookings outlast a new one. */
function newServiceSlug(context: Context, name: unknown): string {
  const ascii = slugOf(String(name)).replace(/[^a-z0-9]+/g, ' ');
  const stem = slugOf(ascii.slice(0, 50)) || 'session';
  let slug = stem;
  for (let n = 2; getDocument(context, `service-${slug}`); n++) slug = `${stem}-${n}`;
  return slug;
}

export function addDocument(context: Context, kind: Kind, values: Values): string {
  const blank: Document = { _id: `${kind.type}-${randomId()}`, _type: kind.type };
  if (kind.type === 'service') {
    const current = newServiceSlug(context, values.name);
    Object.assign(blank, { _id: `service-${current}`, slug: { _type: 'slug', current } });
  }
  const orders = allDocuments(context, kind.type).map(({ order }) => Number(order ?? 0));
  blank.order = Math.max(0, ...orders) + 1;
  putDocument(context, withValues(context, kind, blank, values));
  return blank._id;
}

export function removeDocuments(context: Context, kind: Kind, ids: string[]): void {
  for (const id of ids) {
    if (getDocument(context, id)?._type === kind.type) deleteDocument(context, id);
  }
}

/** Numbers no more of the list than it must, so the rest of the portfolio stays newest first. */
export function moveDocuments(
  context: Context,
  kind: Kind,
  ids: string[],
  before: string | null,
): void {
  const list = moved(editorDocuments(context, kind), ids, before).map(({ id }) =>
    requireDocument(context, kind, id),
  );
  const moving = new Set(ids);
  const last = list.findLastIndex(({ _id, order }) => moving.has(_id) || order !== undefined);
  for (const [index, document] of list.slice(0, last + 1).entries()) {
    putDocument(context, { ...document, order: index + 1 });
  }
}

export function sortNewestFirst(context: Context): void {
  for (const document of allDocuments(context, PORTFOLIO)) {
    putDocument(context, { ...document, order: undefined });
  }
}
