import fs from 'node:fs/promises';
import path from 'node:path';
import { HOUR, wallTimeAt } from '../../shared/time.ts';
import type { Context } from '../platform/context.ts';
import { markAsCopy } from '../platform/copy-mark.ts';
import { dataPath } from '../platform/data-folder.ts';
import { diskStore } from '../platform/disk-store.ts';

export const NIGHTS_KEPT = 14;

/** A night turns over at 3:00 on the studio's clock, when nobody is booking. */
export function nightOf({ config }: Context, instant: number): string {
  return wallTimeAt(instant - 3 * HOUR, config.TIME_ZONE).date;
}

/** Lends `use` a consistent copy of the database, made without stopping the service. */
export async function withDatabaseCopy<T>(
  { config, db }: Context,
  name: string,
  use: (file: string) => Promise<T>,
): Promise<T> {
  const file = path.join(config.DATA_DIR, `${name}.partial`);
  try {
    await fs.rm(file, { force: true });
    await db.connection.backup(file);
    markAsCopy(file);
    return await use(file);
  } finally {
    await fs.rm(file, { force: true });
  }
}

/** The dates of the copies that are kept, oldest first. */
export async function nightlyCopies({ config }: Context): Promise<string[]> {
  const names = await Array.fromAsync(diskStore(dataPath(config, 'copies')).list(''));
  return names.flatMap((name) => /^nightly-(.{10})\.db$/.exec(name)?.[1] ?? []).sort();
}

export async function copyDatabaseIfDue(context: Context): Promise<void> {
  const copies = diskStore(dataPath(context.config, 'copies'));
  const tonight = nightOf(context, context.now());
  if ((await nightlyCopies(context)).includes(tonight)) return;

  await withDatabaseCopy(context, 'nightly', (file) => copies.adopt(`nightly-${tonight}.db`, file));
  for (const night of (await nightlyCopies(context)).slice(0, -NIGHTS_KEPT)) {
    await removeMigrationCopiesBefore(dataPath(context.config, 'copies'), `nightly-${night}.db`);
    await copies.remove(`nightly-${night}.db`);
  }
}

/** They leave with the nightly copies of their time, or an erased client would stay in them for good. */
async function removeMigrationCopiesBefore(folder: string, nightly: string): Promise<void> {
  const madeAt = async (name: string): Promise<number> =>
    (await fs.stat(path.join(folder, name))).mtimeMs;
  for await (const name of fs.glob('before-migration-*.db', { cwd: folder })) {
    if ((await madeAt(name)) <= (await madeAt(nightly))) await fs.rm(path.join(folder, name));
  }
}
