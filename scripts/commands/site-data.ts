import { existsSync } from 'node:fs';
import { readConfig } from '../../booking-service/platform/config.ts';
import { openContext, type Context } from '../../booking-service/platform/context.ts';
import { dataPath } from '../../booking-service/platform/data-folder.ts';
import { AppError } from '../../shared/errors.ts';

/** For a command that makes sense only on a site that exists, so a wrong folder is never filled. */
export function openExistingSite(): Context {
  const config = readConfig(process.env);
  if (!existsSync(dataPath(config, 'database'))) {
    throw new AppError(
      'not-found',
      `There is no site in ${config.DATA_DIR}. Run this from the site’s folder, or set DATA_DIR.`,
    );
  }
  return openContext(config);
}

export function requirePlace(place: string | undefined): string {
  if (place) return place;
  throw new AppError('invalid', 'Name a folder or s3://bucket/folder, or set BACKUP_TO.');
}
