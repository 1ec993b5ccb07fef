import path from 'node:path';
import { exportContent } from '../../booking-service/content/sanity/export.ts';
import { readConfig } from '../../booking-service/platform/config.ts';
import { openContext } from '../../booking-service/platform/context.ts';
import { withProgress } from './progress.ts';

export async function exportTo(folder: string): Promise<void> {
  const context = openContext(readConfig(process.env));
  const { documents, pictures } = await withProgress('Exporting', (onProgress) =>
    exportContent(context, folder, onProgress),
  );
  const whole = path.resolve(folder);
  console.log(`Wrote ${documents} documents and ${pictures} pictures to ${whole}.`);
  console.log('To copy them into your Sanity project:');
  console.log(
    `  npm run studio -- dataset import "${whole}" --dataset ${context.config.SANITY_DATASET}`,
  );
}
