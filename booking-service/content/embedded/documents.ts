import { evaluateSync, parse } from 'groq-js';
import { contentQuery } from '../../../shared/content-query.ts';
import type { Context } from '../../platform/context.ts';

/** A document as Sanity would hold it. */
export interface Document {
  _id: string;
  _type: string;
  _createdAt?: string;
  [field: string]: unknown;
}

const query = parse(contentQuery);

export function allDocuments({ db }: Context, type?: string): Document[] {
  const rows = type
    ? db.all<{ body: string }>('SELECT body FROM documents WHERE type = ?', type)
    : db.all<{ body: string }>('SELECT body FROM documents');
  return rows.map(({ body }) => JSON.parse(body));
}

export function getDocument({ db }: Context, id: string): Document | undefined {
  const body = db.value<string>('SELECT body FROM documents WHERE id = ?', id);
  return body === undefined ? undefined : JSON.parse(body);
}

export function putDocument({ db, now }: Context, document: Document): void {
  db.run(
    'INSERT OR REPLACE INTO documents (id, type, body) VALUES (?, ?, ?)',
    document._id,
    document._type,
    JSON.stringify({ _createdAt: new Date(now()).toISOString(), ...document }),
  );
}

export function deleteDocument({ db }: Context, id: string): void {
  db.run('DELETE FROM documents WHERE id = ?', id);
}

export function runQuery(dataset: Document[]): unknown {
  // Left to itself, groq-js searches the whole dataset for each reference.
  const byId = new Map(dataset.map((document) => [document._id, document]));
  return evaluateSync(query, { dataset, dereference: ({ _ref }) => byId.get(_ref) }).data;
}
