import { importFolder } from '../../booking-service/content/import-folder.ts';
import { readConfig } from '../../booking-service/platform/config.ts';
import { openContext } from '../../booking-service/platform/context.ts';
import { parseInput } from '../../booking-service/platform/http.ts';
import { portfolioFields } from '../../shared/content-fields.ts';
import { withProgress } from './progress.ts';

export async function importPictures(folder: string, options: object): Promise<void> {
  const category = parseInput(portfolioFields, options).category || undefined;
  const context = openContext(readConfig(process.env));
  const { added, duplicates, refusals } = await withProgress('Importing', (onProgress) =>
    importFolder(context, folder, { category, onProgress }),
  ).finally(() => context.db.connection.close());

  for (const refusal of refusals) console.error(refusal);
  console.log(`${added} added, ${duplicates} already there, ${refusals.length} left out.`);
  if (added > 0) console.log('They go live in a few seconds, or when Longleaf next starts.');
  if (refusals.length > 0) process.exitCode = 1;
}
