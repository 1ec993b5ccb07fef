import { backUp } from '../../booking-service/upkeep/backup.ts';
import { withProgress } from './progress.ts';
import { openExistingSite, requirePlace } from './site-data.ts';

export async function backup(place?: string): Promise<void> {
  const context = openExistingSite();
  const to = requirePlace(place ?? context.config.BACKUP_TO);
  const { snapshot, files, copied } = await withProgress('Backing up', (onProgress) =>
    backUp(context, to, { onProgress }),
  );
  console.log(
    `Saved snapshot ${snapshot} in ${to}: the database and ${files} files, ${copied} of them new.`,
  );
}
