import { createReadStream } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import { Readable } from 'node:stream';
import { AppError } from '../../shared/errors.ts';
import { pictureMasterKeys } from '../content/embedded/assets.ts';
import { originalKey, type StoredPhoto } from '../photos/keys.ts';
import type { Context } from '../platform/context.ts';
import { takeLock } from '../platform/lock.ts';
import { isBucket, openStore } from '../platform/open-store.ts';
import { lastRevocationAt } from '../platform/revocations.ts';
import type { Store } from '../platform/store.ts';
import { pseudonym } from '../platform/throttle.ts';
import {
  backupKey,
  DamagedBackup,
  listSnapshots,
  readManifest,
  snapshotName,
  type Manifest,
} from './backup-format.ts';
import { copyInto, forEachFile, type OnProgress } from './copy-file.ts';
import { nightOf, NIGHTS_KEPT, withDatabaseCopy } from './nightly-copy.ts';

/** Sizes of pictures are left out, since they can be made again. */
const REMADE = /^(previews|picture-sizes)\//;

export interface BackupReport {
  snapshot: string;
  files: number;
  copied: number;
}

export function lastBackup({ db }: Context): { at: number; to: string } | undefined {
  return db.get('SELECT backed_up_at AS at, backed_up_to AS "to" FROM upkeep WHERE backed_up_at');
}

/** Once a night, and again after something is taken back, so that the backup knows of it. */
export async function backUpIfDue(context: Context, signal: AbortSignal): Promise<void> {
  const to = context.config.BACKUP_TO;
  const last = lastBackup(context);
  const isDone =
    last &&
    last.to === to &&
    nightOf(context, last.at) === nightOf(context, context.now()) &&
    last.at >= lastRevocationAt(context);
  if (to && !isDone) await backUp(context, to, { signal });
}

/** Adds a snapshot at `to`, copying only the files that are not there yet. */
export async function backUp(
  context: Context,
  to: string,
  { onProgress, signal }: { onProgress?: OnProgress; signal?: AbortSignal } = {},
): Promise<BackupReport> {
  requireOwnPlace(context, to);
  using _lock = takeLock(context.config.DATA_DIR, 'backup', 'Another backup is under way.');
  if (!isBucket(to)) await fs.mkdir(to, { recursive: true, mode: 0o700 });
  const place = openStore(to, context.config);
  const site = pseudonym(context, 'backup');
  const earlier = await readManifests(place);
  if ([...earlier.values()].some((manifest) => manifest.site !== site)) {
    throw new AppError(
      'conflict',
      `${to} holds another site’s backups. Restore from it, or back up somewhere else.`,
    );
  }

  // The database goes first: a file is stored before its row, so every row's file is then listed.
  const startedAt = context.now();
  const snapshot = snapshotName(startedAt);
  const wanted = wantedKeys(context);
  const database = await withDatabaseCopy(context, 'backup', (file) =>
    copyInto(place, backupKey.database(snapshot), createReadStream(file)),
  );
  const secret = await copyInto(place, backupKey.secret(snapshot), Readable.from(context.secret));

  // The bytes at a key never change, so a file of the right size there is the same file.
  const known: Manifest['media'] = Object.assign(
    {},
    ...[...earlier.values()].map(({ media }) => media),
  );
  const media: Manifest['media'] = {};
  let copied = 0;
  const stored = (await Array.fromAsync(context.store.list(''))).filter((key) => !REMADE.test(key));
  // A file that the disk has lost stays in the backup, which may hold its only copy.
  const keys = [...new Set([...stored, ...wanted])];
  await forEachFile(
    keys,
    async (key) => {
      signal?.throwIfAborted();
      const before = known[key];
      if (before && (await place.size(backupKey.media(key))) === before.bytes) {
        media[key] = before;
      } else if ((await context.store.size(key)) !== null) {
        media[key] = await copyInto(
          place,
          backupKey.media(key),
          await context.store.stream(key, { signal }),
        );
        copied += 1;
      }
    },
    onProgress,
  );

  const manifest: Manifest = { format: 1, site, database, secret, media };
  await place.write(backupKey.manifest(snapshot), Buffer.from(JSON.stringify(manifest)));
  context.db.run('UPDATE upkeep SET backed_up_at = ?, backed_up_to = ?', startedAt, to);
  await rotate(place, earlier.set(snapshot, manifest));
  return { snapshot, files: Object.keys(media).length, copied };
}

/** The files that the database names, whether or not the store still has them. */
function wantedKeys(context: Context): string[] {
  const photos = context.db.all<StoredPhoto>(
    'SELECT booking_id AS bookingId, version, format FROM photos',
  );
  return [...photos.map(originalKey), ...pictureMasterKeys(context)];
}

/** Rotation deletes files under `media`, so a backup must never share a place with live data. */
function requireOwnPlace({ config }: Context, to: string): void {
  const folderOf = (place: string): string =>
    path.join(isBucket(place) ? place : path.resolve(place), '/');
  const live = [config.DATA_DIR, ...(isBucket(config.MEDIA_STORE) ? [config.MEDIA_STORE] : [])].map(
    folderOf,
  );
  const backup = folderOf(to);
  if (
    to === 'disk' ||
    live.some((folder) => folder.startsWith(backup) || backup.startsWith(folder))
  ) {
    throw new AppError(
      'invalid',
      `${to} overlaps the site’s own data. Choose a place apart from it.`,
    );
  }
}

/** A damaged manifest is passed over, so that one bad file cannot put an end to backups. */
async function readManifests(place: Store): Promise<Map<string, Manifest>> {
  const manifests = new Map<string, Manifest>();
  for (const name of (await listSnapshots(place)).finished) {
    try {
      manifests.set(name, await readManifest(place, name));
    } catch (error) {
      if (!(error instanceof DamagedBackup)) throw error;
    }
  }
  return manifests;
}

/** Keeps the snapshots of the latest days, and removes the files that only older ones named. */
async function rotate(place: Store, manifests: Map<string, Manifest>): Promise<void> {
  const { finished, unfinished } = await listSnapshots(place);
  const dayOf = (name: string): string => name.slice(0, 10);
  const days = [...new Set(finished.map(dayOf))].slice(-NIGHTS_KEPT);
  const old = finished.filter((name) => !days.includes(dayOf(name)));
  const keysOf = (names: string[]): Set<string> =>
    new Set(names.flatMap((name) => Object.keys(manifests.get(name)?.media ?? {})));

  const unneeded = keysOf(old).difference(keysOf(finished.filter((name) => !old.includes(name))));
  await forEachFile([...unneeded], (key) => place.remove(backupKey.media(key)));
  for (const name of [...old, ...unfinished]) await place.remove(backupKey.snapshot(name));
}
