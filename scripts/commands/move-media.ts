import { lockDataFolder } from '../../booking-service/platform/data-folder.ts';
import { moveMedia } from '../../booking-service/upkeep/move-media.ts';
import { withProgress } from './progress.ts';
import { openExistingSite } from './site-data.ts';

export async function move(): Promise<void> {
  const context = openExistingSite();
  using _lock = lockDataFolder(context.config);
  const { from, files } = await withProgress('Moving', (onProgress) =>
    moveMedia(context, onProgress),
  );
  console.log(`Moved and verified ${files} files, from ${from} to ${context.config.MEDIA_STORE}.`);
}
