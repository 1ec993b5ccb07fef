// A backup's place holds:
//   snapshots/NAME/longleaf.db, secret   as they were at that moment
//   snapshots/NAME/manifest.json         written last, so a snapshot without one never finished
//   media/KEY                            each stored file once, shared by the snapshots
import { z } from 'zod';
import { AppError } from '../../shared/errors.ts';
import type { Store } from '../platform/store.ts';

const fingerprint = z.object({ bytes: z.number(), sha256: z.string() });

const manifestSchema = z.object({
  format: z.literal(1),
  /** Tells one site's backups from another's. */
  site: z.string(),
  database: fingerprint,
  secret: fingerprint,
  media: z.record(z.string().regex(/^(?!.*\.\.)\w[\w./-]*$/), fingerprint),
});

export type Manifest = z.output<typeof manifestSchema>;

export const backupKey = {
  snapshot: (name: string): string => `snapshots/${name}`,
  manifest: (name: string): string => `snapshots/${name}/manifest.json`,
  database: (name: string): string => `snapshots/${name}/longleaf.db`,
  secret: (name: string): string => `snapshots/${name}/secret`,
  media: (key: string): string => `media/${key}`,
};

/** "2027-11-01T080000Z": sorts by time, and is a good file name everywhere. */
export function snapshotName(instant: number): string {
  return new Date(instant).toISOString().replace(/:|\.\d+/g, '');
}

/** Oldest first. */
export async function listSnapshots(
  place: Store,
): Promise<{ finished: string[]; unfinished: string[] }> {
  const keys = await Array.fromAsync(place.list('snapshots'));
  const names = [
    ...new Set(keys.flatMap((key) => /^snapshots\/([\d-]{10}T\d{6}Z)\//.exec(key)?.[1] ?? [])),
  ].sort();
  const finished = names.filter((name) => keys.includes(backupKey.manifest(name)));
  return { finished, unfinished: names.filter((name) => !finished.includes(name)) };
}

export class DamagedBackup extends AppError {
  constructor(key: string) {
    super('invalid', `The backup is damaged: ${key} is missing or has changed.`);
  }
}

export async function readManifest(place: Store, name: string): Promise<Manifest> {
  const text = (await place.read(backupKey.manifest(name))).toString();
  try {
    return manifestSchema.parse(JSON.parse(text));
  } catch {
    throw new DamagedBackup(backupKey.manifest(name));
  }
}
