import { createRequire } from 'node:module';
import path from 'node:path';
import { AppError } from '../../shared/errors.ts';
import type { Config } from './config.ts';
import { dataPath } from './data-folder.ts';
import { diskStore } from './disk-store.ts';
import type { Store } from './store.ts';

export function isBucket(place: string): boolean {
  return place.startsWith('s3://');
}

/** `place` is a bucket, a folder, or "disk" for the media folder in DATA_DIR. */
export function openStore(place: string, config: Config): Store {
  if (!isBucket(place)) {
    return diskStore(place === 'disk' ? dataPath(config, 'media') : path.resolve(place));
  }
  if (!config.S3_ACCESS_KEY_ID) {
    throw new AppError(
      'invalid',
      `S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY: must be set to use ${place}`,
    );
  }
  // The SDK is slow to load, and most sites never need it.
  const { s3Store } = createRequire(import.meta.url)(
    './s3-store.ts',
  ) as typeof import('./s3-store.ts');
  return s3Store(place, config);
}
