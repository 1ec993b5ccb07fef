import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import fs from 'node:fs/promises';
import type { Content } from '../../../shared/content.ts';
import { AppError, messageOf } from '../../../shared/errors.ts';
import { HOUR } from '../../../shared/time.ts';
import type { Context } from '../../platform/context.ts';
import { enqueue, GiveUp, type JobDefinition } from '../../platform/jobs.ts';
import { randomId } from '../../platform/random.ts';
import { liveSource } from '../live-source.ts';
import { getPublication, goLive, type Publication } from '../snapshot.ts';
import { toContent } from '../to-content.ts';
import { pressOf } from './press.ts';
import { bundlesFolder, keepOnly, pagesFolder } from './releases.ts';

declare module '../../platform/jobs.ts' {
  interface JobPayloads {
    publish: Record<string, never>;
    'publish-failed': { reason: string };
  }
}

export const CHANGE_KEY = 'change';

/** Call it in the transaction of a change. Changes made during a build share the next one. */
export function requestPublish(context: Context): void {
  enqueue(context, 'publish', {}, { key: CHANGE_KEY });
}

/** The footer shows the year, so a new year is a new edition. */
async function currentEdition(context: Context): Promise<string> {
  const timeZone = context.config.TIME_ZONE;
  const year = new Date(context.now()).toLocaleString('en-US', { timeZone, year: 'numeric' });
  const code = await pressOf(context).version();
  return hash('sha256', [code, context.siteUrl, timeZone, year].join());
}

function hasPages(context: Context, live: Publication | undefined): live is Publication {
  return live !== undefined && existsSync(pagesFolder(context, live.release));
}

async function isCurrent(context: Context, live: Publication | undefined): Promise<boolean> {
  return hasPages(context, live) && live.edition === (await currentEdition(context));
}

async function readContent(context: Context, signal: AbortSignal): Promise<Content> {
  const source = liveSource(context);
  return toContent(await source.fetch(signal), source.render);
}

async function release(context: Context, content: Content, signal: AbortSignal): Promise<void> {
  const name = randomId();
  const edition = await currentEdition(context);
  const folders = {
    pagesFolder: pagesFolder(context, name),
    bundlesFolder: bundlesFolder(context),
  };
  for (const folder of Object.values(folders)) await fs.mkdir(folder, { recursive: true });

  const before = getPublication(context);
  try {
    const { siteUrl, config } = context;
    const order = { content, siteUrl, timeZone: config.TIME_ZONE, ...folders, signal };
    const bundles = await pressOf(context).build(order);
    goLive(context, { content, edition, release: name, bundles, publishedAt: context.now() });
  } finally {
    // The one before stays for the requests that are already reading it.
    const kept = [before, getPublication(context)].filter((one) => one !== undefined);
    await keepOnly(context, kept);
  }
}

function recordFailure({ db }: Context, reason: string | null): void {
  db.run('UPDATE publication SET failure = ? WHERE failure IS NOT ?', reason, reason);
}

export const publishJob: JobDefinition<Record<string, never>> = {
  title: 'Publishing the site',
  lane: 'light',
  every: HOUR,
  onFailed: (context, _payload, reason) => enqueue(context, 'publish-failed', { reason }),
  async run(context, _payload, signal) {
    try {
      const content = await readContent(context, signal);
      const live = getPublication(context);
      const isSame = JSON.stringify(content) === JSON.stringify(live?.content);
      if (!isSame || !(await isCurrent(context, live))) await release(context, content, signal);
      recordFailure(context, null);
    } catch (error) {
      if (!signal.aborted) recordFailure(context, messageOf(error));
      const isInvalid = error instanceof AppError && error.code === 'invalid';
      throw isInvalid ? new GiveUp(error.message) : error;
    }
    liveSource(context).tidy?.();
  },
};

/** Builds only if there is no site for this code and address. The job sees to changed content. */
export async function ensureSite(context: Context): Promise<void> {
  liveSource(context).open?.();
  const live = getPublication(context);
  if (await isCurrent(context, live)) return;

  context.log.info('building the site');
  const { signal } = new AbortController();
  try {
    const content = await readContent(context, signal).catch((error: unknown) => {
      if (live) return live.content;
      throw error;
    });
    await Promise.all([
      release(context, content, signal),
      pressOf(context).prepareSamples(context),
    ]);
  } catch (error) {
    if (!hasPages(context, live)) {
      throw new AppError('unavailable', `There is no site to serve. ${messageOf(error)}`);
    }
    recordFailure(context, messageOf(error));
  }
}
