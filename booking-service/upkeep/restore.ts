import fs from 'node:fs/promises';
import path from 'node:path';
import { AppError } from '../../shared/errors.ts';
import { remakePreviews } from '../photos/previews.ts';
import type { Config } from '../platform/config.ts';
import { openContext, type Context } from '../platform/context.ts';
import { dataPath, lockDataFolder } from '../platform/data-folder.ts';
import { diskStore } from '../platform/disk-store.ts';
import { openStore } from '../platform/open-store.ts';
import { noteRevocation, REVOKED_FOLDER } from '../platform/revocations.ts';
import type { Store } from '../platform/store.ts';
import { backupKey, DamagedBackup, listSnapshots, readManifest } from './backup-format.ts';
import { copyInto, forEachFile, sha256Of, type Fingerprint, type OnProgress } from './copy-file.ts';
import { recordMediaStore } from './move-media.ts';

export interface RestoreReport {
  snapshot: string;
  files: number;
  /** The files that could not be given back. All the others were. */
  damaged: string[];
}

/** Fills an empty data folder from the latest snapshot at `from`, or from the one named. */
export async function restore(
  config: Config,
  from: string,
  { snapshot: wanted, onProgress }: { snapshot?: string | undefined; onProgress?: OnProgress } = {},
): Promise<RestoreReport> {
  using _lock = lockDataFolder(config);
  await requireEmpty(config);

  const place = openStore(from, config);
  const { finished } = await listSnapshots(place);
  const snapshot = wanted ?? finished.at(-1);
  if (!snapshot) throw new AppError('not-found', `There is no Longleaf backup in ${from}.`);
  if (!finished.includes(snapshot)) {
    throw new AppError(
      'not-found',
      `There is no snapshot ${snapshot}. There are: ${finished.join(', ')}.`,
    );
  }
  const manifest = await readManifest(place, snapshot);

  // The service will not start while this folder exists, and a second restore may carry on over it.
  const staging = dataPath(config, 'restoring');
  const staged = { ...config, DATA_DIR: staging };
  const stage = diskStore(staging);
  for (const leftover of await Array.fromAsync(stage.list(''))) await stage.remove(leftover);
  for (const name of ['database', 'secret'] as const) {
    const [key, file] = [backupKey[name](snapshot), path.basename(dataPath(staged, name))];
    if (!(await copyBack(place, key, stage, file, manifest[name]))) throw new DamagedBackup(key);
  }

  const media = openStore(config.MEDIA_STORE, config);
  const damaged: string[] = [];
  await forEachFile(
    Object.entries(manifest.media),
    async ([key, expected]) => {
      const isThere =
        (await media.size(key)) !== null && (await sha256Of(media, key)) === expected.sha256;
      if (isThere || (await copyBack(place, backupKey.media(key), media, key, expected))) return;
      damaged.push(backupKey.media(key));
    },
    onProgress,
  );

  // Later snapshots may know of revocations that this one does not.
  for await (const key of place.list(backupKey.media(REVOKED_FOLDER))) {
    await noteRevocation(media, path.posix.basename(key));
  }

  await makeReady({ ...openContext(staged), store: media });
  await fs.chmod(dataPath(staged, 'secret'), 0o600);
  for (const name of ['secret', 'database'] as const) {
    await fs.rename(dataPath(staged, name), dataPath(config, name));
  }
  await fs.rm(staging, { recursive: true });
  return { snapshot, files: Object.keys(manifest.media).length - damaged.length, damaged };
}

/** Done before the database takes its place, so that no site can start without it. */
async function makeReady(context: Context): Promise<void> {
  try {
    recordMediaStore(context, context.config.MEDIA_STORE);
    await remakePreviews(context);
  } finally {
    context.db.connection.close();
  }
}

async function requireEmpty(config: Config): Promise<void> {
  const paths = (await fs.readdir(config.DATA_DIR))
    .filter((name) => name !== 'lost+found' && !name.endsWith('.lock'))
    .map((name) => path.join(config.DATA_DIR, name));
  const isResuming =
    paths.includes(dataPath(config, 'restoring')) && !paths.includes(dataPath(config, 'database'));
  if (paths.length > 0 && !isResuming) {
    throw new AppError(
      'conflict',
      `${config.DATA_DIR} is not empty, and a restore never overwrites. Move it aside, or set DATA_DIR to an empty folder.`,
    );
  }
}

/** False, with nothing left behind, when the file is missing or is not what was backed up. */
async function copyBack(
  from: Store,
  fromKey: string,
  to: Store,
  toKey: string,
  expected: Fingerprint,
): Promise<boolean> {
  if ((await from.size(fromKey)) !== expected.bytes) return false;
  const { sha256 } = await copyInto(to, toKey, await from.stream(fromKey));
  if (sha256 !== expected.sha256) await to.remove(toKey);
  return sha256 === expected.sha256;
}
