import { crc32 } from 'node:zlib';
import { AppError } from '../../shared/errors.ts';
import type { Photo, Preview } from '../../shared/photo.ts';
import { inspectImage } from '../images/inspect.ts';
import { makePreviews } from '../images/previews.ts';
import type { Context } from '../platform/context.ts';
import { enqueue, type JobDefinition } from '../platform/jobs.ts';
import { freeFiles, withOriginal } from './files.ts';
import { previewKey, PREVIEWS } from './keys.ts';
import { selectPhotos } from './photos.ts';
import { gallerySizes } from './sizes.ts';

declare module '../platform/jobs.ts' {
  interface JobPayloads {
    'make-previews': { version: string };
  }
}

function setState(
  { db }: Context,
  version: string,
  state: Photo['state'],
  error: string | null,
): void {
  db.run('UPDATE photos SET state = ?, error = ? WHERE version = ?', state, error, version);
}

export function queuePreviews(context: Context, version: string): void {
  context.db.transaction(() => {
    setState(context, version, 'processing', null);
    enqueue(context, 'make-previews', { version }, { key: version });
  });
}

async function storePreviews(context: Context, photo: Photo): Promise<void> {
  const { previews, thumbhash } = await withOriginal(context, photo, async (file) =>
    makePreviews(await inspectImage(file, photo.name), gallerySizes(photo), 'quick'),
  );
  await Promise.all(
    previews.map((made) => context.store.write(previewKey(photo, made), made.data)),
  );

  const listed = previews.map(({ data, ...size }): Preview => ({
    ...size,
    bytes: data.length,
    crc32: crc32(data),
  }));
  context.db.run(
    "UPDATE photos SET state = 'ready', error = NULL, thumbhash = ?, previews = ? WHERE version = ?",
    thumbhash,
    JSON.stringify(listed),
    photo.version,
  );
}

export const previewsJob: JobDefinition<{ version: string }> = {
  title: 'Preparing a photo',
  lane: 'heavy',
  async run(context, { version }) {
    const [photo] = selectPhotos(context, 'WHERE version = ?', version);
    if (!photo) return;
    try {
      await storePreviews(context, photo);
    } catch (error) {
      // A damaged file is the photo's fault and not the job's: no other attempt would help.
      if (!(error instanceof AppError && error.code === 'invalid')) throw error;
      setState(context, version, 'failed', error.message);
    } finally {
      // The photo may have been removed while its previews were being written.
      await freeFiles(context, photo);
    }
  },
  onFailed: (context, { version }, reason) =>
    setState(context, version, 'failed', `Its previews could not be made. ${reason}`),
  onRetry: (context, { version }) => setState(context, version, 'processing', null),
};

/** Queues the previews that the store lacks, as after a restore, and answers with how many photos. */
export async function remakePreviews(context: Context): Promise<number> {
  const kept = new Set(await Array.fromAsync(context.store.list(PREVIEWS)));
  const lacking = selectPhotos(context, "WHERE state != 'failed' ORDER BY created_at DESC").filter(
    (photo) =>
      photo.state === 'processing' ||
      photo.previews.some((preview) => !kept.has(previewKey(photo, preview))),
  );
  context.db.transaction(() => {
    // Each keeps its state, so that its original can be downloaded in the meantime.
    for (const { version } of lacking)
      enqueue(context, 'make-previews', { version }, { key: version });
  });
  return lacking.length;
}
