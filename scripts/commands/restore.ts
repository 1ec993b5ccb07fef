import { readConfig } from '../../booking-service/platform/config.ts';
import { restore } from '../../booking-service/upkeep/restore.ts';
import { AppError } from '../../shared/errors.ts';
import { withProgress } from './progress.ts';
import { requirePlace } from './site-data.ts';

export async function restoreFrom(
  place: string | undefined,
  options: { snapshot?: string },
): Promise<void> {
  const config = readConfig(process.env);
  const from = requirePlace(place ?? config.BACKUP_TO);
  const { snapshot, files, damaged } = await withProgress('Restoring', (onProgress) =>
    restore(config, from, { ...options, onProgress }),
  );
  console.log(
    `Restored snapshot ${snapshot} into ${config.DATA_DIR}: the database and ${files} files.`,
  );
  console.log('Previews are made again once the site starts.');
  if (damaged.length > 0) {
    throw new AppError(
      'invalid',
      `The backup is damaged. These files could not be restored:\n  ${damaged.join('\n  ')}`,
    );
  }
}
