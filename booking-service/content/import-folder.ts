import { hash } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import pLimit from 'p-limit';
import { slugOf } from '../../shared/content.ts';
import { AppError, messageOf } from '../../shared/errors.ts';
import { isSystemFile, whyRefused, type Receipt } from '../../shared/photo.ts';
import { inspectImage, type Image } from '../images/inspect.ts';
import { makePreviews } from '../images/previews.ts';
import type { Context } from '../platform/context.ts';
import { masterSize } from './embedded/assets.ts';
import { addPortfolioPicture } from './embedded/pictures.ts';
import { liveSource } from './live-source.ts';
import { filesIn } from './publishing/files.ts';
import { requestPublish } from './publishing/publish.ts';
import { getPublication } from './snapshot.ts';

export interface ImportResult {
  added: number;
  duplicates: number;
  /** A sentence for each file that was left out, with its name. */
  refusals: string[];
}

interface ImportOptions {
  category?: string;
  onProgress?(done: number, total: number): void;
}

/** In the order of their names, so that IMG_2 comes before IMG_10. */
async function findFiles(folder: string): Promise<string[]> {
  const names = await filesIn(folder).catch((error: unknown) => {
    throw new AppError('invalid', `Cannot read the folder ${folder} (${messageOf(error)}).`);
  });
  const files = names.filter((name) => !name.split('/').some(isSystemFile));
  if (files.length === 0) throw new AppError('invalid', `There are no pictures in ${folder}.`);
  return files.sort(new Intl.Collator('en', { numeric: true }).compare);
}

/** Any other folder's name stays private: it is often a client's. */
function categoryOf(context: Context, name: string): string | undefined {
  const { services = [], categories = [] } = getPublication(context)?.content ?? {};
  const folders = name.split('/').slice(0, -1).map(slugOf);
  return [...services, ...categories].find(
    (known) => folders.includes(known.id) || folders.includes(slugOf(known.name)),
  )?.name;
}

async function sendToSanity(context: Context, image: Image, category?: string): Promise<Receipt> {
  const { previews } = await makePreviews(image, [{ ...masterSize(image), format: 'jpeg' }]);
  const jpeg = Buffer.concat(previews.map(({ data }) => data));
  const id = `picture-${hash('sha256', jpeg).slice(0, 16)}`;
  const isLive = getPublication(context)?.content.portfolio.some((picture) => picture.id === id);
  await liveSource(context).add({ id, jpeg, category });
  return { id, outcome: isLive ? 'duplicate' : 'added' };
}

/** It only writes rows and files, so it is safe beside a running service, which then publishes. */
export async function importFolder(
  context: Context,
  folder: string,
  { category: chosen, onProgress }: ImportOptions = {},
): Promise<ImportResult> {
  const names = await findFiles(folder);
  const source = liveSource(context);
  source.open?.();
  const result: ImportResult = { added: 0, duplicates: 0, refusals: [] };
  const startedAt = context.now();

  async function add(name: string, index: number): Promise<Receipt> {
    const file = path.join(folder, name);
    const refusal = whyRefused(name, (await fs.stat(file)).size);
    if (refusal) throw refusal;
    const image = await inspectImage(file, name);
    const category = chosen ?? categoryOf(context, name);
    if (source.studioUrl) return sendToSanity(context, image, category);
    // The portfolio is newest first, so each is dated just before the one that it follows.
    return addPortfolioPicture(context, image, { category, addedAt: startedAt - index });
  }

  let done = 0;
  onProgress?.(done, names.length);
  await pLimit(2).map(names, async (name, index) => {
    try {
      const { outcome } = await add(name, index);
      result[outcome === 'added' ? 'added' : 'duplicates'] += 1;
    } catch (error) {
      const reason = messageOf(error);
      result.refusals.push(reason.startsWith(name) ? reason : `${name}: ${reason}`);
    }
    onProgress?.(++done, names.length);
  });
  requestPublish(context);
  return result;
}
