import { getDocument, putDocument } from '../content/embedded/documents.ts';
import { requestPublish } from '../content/publishing/publish.ts';
import { tus } from './photos.ts';

const SINGLETONS = {
  site: 'siteDetails',
  home: 'homePage',
  about: 'aboutPage',
  policies: 'policies',
};

/** The snapshot counts cents, and documents hold dollars. */
function toFields({ priceCents, travelBands, ...fields }) {
  if (priceCents !== undefined) fields.price = priceCents === null ? null : priceCents / 100;
  if (travelBands) {
    fields.travelBands = travelBands.map(({ upToMiles, feeCents }) => ({
      upToMiles,
      fee: feeCents / 100,
    }));
  }
  return fields;
}

/**
 * Changes the embedded content, and waits until it is live:
 * setContent(service, { services: { portraits: { priceCents: 30000 } }, policies: { noticeHours: 24 } }).
 * It also takes `site`, `home`, `about`, and whole `documents` in Sanity's shape.
 */
export async function setContent(service, { services = {}, documents = [], ...singletons }) {
  const { context } = service;
  const patch = (_id, change, defaults?) =>
    putDocument(context, { _id, ...defaults, ...getDocument(context, _id), ...toFields(change) });

  for (const [name, change] of Object.entries(singletons)) patch(SINGLETONS[name], change);
  for (const [id, change] of Object.entries(services)) {
    patch(`service-${id}`, change, { _type: 'service', slug: { current: id }, name: id });
  }
  for (const document of documents) putDocument(context, document);

  requestPublish(context);
  await service.settle();
  const failure = context.db.value('SELECT failure FROM publication');
  if (failure) throw new Error(failure);
}

/** Sends a picture as the editor does. Answers with `status`, and `receipt` or `error`. */
export async function uploadPicture(owner, bytes, metadata = {}) {
  const all = { to: 'portfolio', filename: 'IMG_1.jpg', ...metadata };
  const created = await tus.create(owner, all, bytes.length, '/api/admin/picture-uploads');
  return created.error ? created : tus.send(owner, created.url, bytes);
}
