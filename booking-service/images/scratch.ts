import fs from 'node:fs/promises';
import path from 'node:path';
import type { Context } from '../platform/context.ts';
import { randomId } from '../platform/random.ts';

/** Inside the data folder, so that the disk store can take a file from it without copying. */
export function scratchFolder({ config }: Context): string {
  return path.join(config.DATA_DIR, 'scratch');
}

/** A path that is free for as long as `work` runs. What a crash leaves is removed at the next start. */
export async function withScratchFile<T>(
  context: Context,
  work: (file: string) => Promise<T>,
): Promise<T> {
  await fs.mkdir(scratchFolder(context), { recursive: true });
  const file = path.join(scratchFolder(context), randomId());
  try {
    return await work(file);
  } finally {
    await fs.rm(file, { force: true });
  }
}
