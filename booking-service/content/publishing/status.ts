import type { Context } from '../../platform/context.ts';
import { requirePublication } from '../snapshot.ts';
import { CHANGE_KEY } from './publish.ts';

export interface PublishStatus {
  state: 'live' | 'publishing' | 'failed';
  /** Why the last attempt failed. The site that was live before it still is. */
  failure: string | null;
  publishedAt: number;
}

export function publishStatus(context: Context): PublishStatus {
  const { db } = context;
  const failure = db.value<string | null>('SELECT failure FROM publication') ?? null;
  const isPublishing = db.value(
    `SELECT 1 FROM jobs WHERE kind = 'publish' AND key = ?
     AND (state = 'running' OR (state = 'queued' AND attempts = 0))`,
    CHANGE_KEY,
  );
  return {
    state: isPublishing ? 'publishing' : failure ? 'failed' : 'live',
    failure,
    publishedAt: requirePublication(context).publishedAt,
  };
}
