import type { SanityClient } from '@sanity/client';
import { SANITY_API_VERSION } from '../../../shared/content-query.ts';
import { AppError } from '../../../shared/errors.ts';
import { SECOND } from '../../../shared/time.ts';
import type { Config } from '../../platform/config.ts';

/** The client is a third of the service's code, so a site without Sanity never loads it. */
export async function connect(config: Config): Promise<SanityClient> {
  const { createClient } = await import('@sanity/client');
  return createClient({
    projectId: config.SANITY_PROJECT_ID,
    dataset: config.SANITY_DATASET,
    token: config.SANITY_TOKEN,
    apiVersion: SANITY_API_VERSION,
    perspective: 'published',
    // The CDN can lag behind the webhook that announces a change.
    useCdn: false,
    timeout: config.SANITY_TIMEOUT_SECONDS * SECOND,
    // The job table does the retrying.
    maxRetries: 0,
    ...(config.SANITY_API_HOST && { apiHost: config.SANITY_API_HOST, useProjectHostname: false }),
  });
}

/** Gives a request a deadline, and puts its failure in the owner's words. */
export async function ask<Answer>(
  config: Config,
  request: (signal: AbortSignal) => Promise<Answer>,
  shutdown?: AbortSignal,
): Promise<Answer> {
  const deadline = AbortSignal.timeout(config.SANITY_TIMEOUT_SECONDS * SECOND);
  try {
    return await request(AbortSignal.any([deadline, shutdown ?? deadline]));
  } catch (error) {
    if (deadline.aborted) throw new AppError('unavailable', 'Sanity took too long to answer.');
    throw explain((error as { statusCode?: number }).statusCode);
  }
}

function explain(status: number | undefined): AppError {
  if (status === 401 || status === 403) {
    return new AppError(
      'invalid',
      'Sanity refused access. Check that SANITY_TOKEN is a current Editor token.',
    );
  }
  if (status === 404) {
    return new AppError(
      'invalid',
      'Sanity has no such project or dataset. Check SANITY_PROJECT_ID and SANITY_DATASET.',
    );
  }
  return new AppError(
    'unavailable',
    status ? `Sanity answered with an error (${status}).` : 'Sanity could not be reached.',
  );
}
