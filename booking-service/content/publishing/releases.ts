import fs from 'node:fs/promises';
import path from 'node:path';
import { DAY } from '../../../shared/time.ts';
import type { Context } from '../../platform/context.ts';
import type { Publication } from '../snapshot.ts';

/** How long a tab left open goes on finding the scripts of the site it loaded. */
export const BUNDLE_LIFE = 30 * DAY;

export function pagesFolder({ config }: Context, release = ''): string {
  return path.join(config.DATA_DIR, 'site/releases', release);
}

export function bundlesFolder({ config }: Context): string {
  return path.join(config.DATA_DIR, 'site/bundles');
}

/** Clears away all but these releases, and the bundles that none has used for a long time. */
export async function keepOnly(context: Context, kept: Publication[]): Promise<void> {
  for (const release of await fs.readdir(pagesFolder(context))) {
    if (kept.some((publication) => publication.release === release)) continue;
    await fs.rm(pagesFolder(context, release), { recursive: true, force: true });
  }

  // A bundle's modification time says when it was last in use.
  const now = new Date(context.now());
  const used = new Set(kept.flatMap(({ bundles }) => bundles));
  for (const name of await fs.readdir(bundlesFolder(context))) {
    const file = path.join(bundlesFolder(context), name);
    if (used.has(name.replace(/\.(br|gz)$/, ''))) await fs.utimes(file, now, now);
    else if ((await fs.stat(file)).mtimeMs < context.now() - BUNDLE_LIFE) await fs.rm(file);
  }
}
