import { hash } from 'node:crypto';
import express from 'express';
import { evaluate, parse } from 'groq-js';
import sharp from 'sharp';
import { sampleDocuments } from '../content/embedded/samples.ts';
import { serveOnLoopback } from './loopback.ts';

const TOKEN = 'sk-editor-token';
export const WEBHOOK_SECRET = 'a webhook secret';

/**
 * Sanity's HTTP API on loopback, as far as the service uses it: queries run by groq-js, mutations
 * and picture uploads. `fault` makes it answer with a status, 'hang' or 'drop' the connection.
 */
export async function startSanity(documents = sampleDocuments()) {
  const app = express();
  const { url, stop } = await serveOnLoopback(app);

  const sanity = {
    url,
    env: {
      SANITY_PROJECT_ID: 'ab12cd34',
      SANITY_API_HOST: url,
      SANITY_TOKEN: TOKEN,
      SANITY_WEBHOOK_SECRET: WEBHOOK_SECRET,
    },
    documents: new Map(documents.map((document) => [document._id, document])),
    /** The bytes of each uploaded asset, by its id. */
    files: new Map(),
    fault: undefined,
    patch: (id, fields) =>
      sanity.documents.set(id, { ...sanity.documents.get(id), ...fields, _id: id }),
    stop,
  };

  const refuse = (response, status, description) =>
    response.status(status).json({ error: { description } });
  const isEditor = (request) => request.headers.authorization === `Bearer ${TOKEN}`;
  const editorsOnly = (request, response, next) =>
    isEditor(request) ? next() : refuse(response, 403, 'Insufficient permissions');

  app.use((request, response, next) => {
    if (sanity.fault === 'hang') return;
    if (sanity.fault === 'drop') return request.socket.destroy();
    if (sanity.fault) return refuse(response, sanity.fault, 'Out of order');
    if (request.headers.authorization && !isEditor(request))
      return refuse(response, 401, 'No session');
    next();
  });

  // Long queries come by POST.
  app.all('/:version/data/query/production', express.json(), async (request, response) => {
    const inAddress = Object.entries(request.query)
      .filter(([name]) => name.startsWith('$'))
      .map(([name, value]) => [name.slice(1), JSON.parse(value)]);
    const { query, params = Object.fromEntries(inAddress) } = request.body ?? request.query;
    const seesDrafts = isEditor(request) && request.query.perspective !== 'published';
    const dataset = [...sanity.documents.values()].filter(
      ({ _id }) => seesDrafts || !_id.includes('.'),
    );
    const result = await evaluate(parse(query, { params }), { dataset, params });
    response.json({ result: await result.get() });
  });

  app.post(
    '/:version/data/mutate/production',
    editorsOnly,
    express.json({ limit: '4mb' }),
    (request, response) => {
      const next = new Map(sanity.documents);
      const results = request.body.mutations.map((mutation) => mutate(next, mutation));
      const references = JSON.stringify([...next.values()]).matchAll(/"_ref":"([^"]+)"/g);
      if ([...references].some(([, id]) => !next.has(id))) {
        return refuse(response, 409, 'A document would refer to one that does not exist');
      }
      sanity.documents = next;
      response.json({ transactionId: 'transaction', results });
    },
  );

  const anyBytes = express.raw({ type: () => true, limit: '50mb' });
  app.post(
    '/:version/assets/images/production',
    editorsOnly,
    anyBytes,
    async (request, response) => {
      const { width, height, format } = await sharp(request.body).metadata();
      const sha1hash = hash('sha1', request.body);
      const _id = `image-${sha1hash}-${width}x${height}-${format.replace('jpeg', 'jpg')}`;
      const metadata = { dimensions: { width, height } };
      const document = {
        _id,
        _type: 'sanity.imageAsset',
        sha1hash,
        originalFilename: request.query.filename,
        metadata,
      };
      sanity.documents.set(_id, document);
      sanity.files.set(_id, request.body);
      response.json({ document });
    },
  );

  app.use((_request, response) => refuse(response, 404, 'Dataset not found'));
  return sanity;
}

function mutate(documents, { create, createIfNotExists, patch, delete: removal }) {
  const created = create ?? createIfNotExists;
  const id = created?._id ?? (patch ?? removal).id;
  if (created && !documents.has(id))
    documents.set(id, { _createdAt: '2027-11-01T12:00:00Z', ...created });
  if (removal) documents.delete(id);
  if (patch) {
    const fields = Object.entries({ ...documents.get(id), ...patch.set });
    documents.set(id, Object.fromEntries(fields.filter(([name]) => !patch.unset?.includes(name))));
  }
  return { id, document: documents.get(id) };
}
