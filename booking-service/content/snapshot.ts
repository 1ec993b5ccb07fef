import fs from 'node:fs';
import type { Content } from '../../shared/content.ts';
import { perContext } from '../platform/context.ts';
import { runQuery } from './embedded/documents.ts';
import { toContent } from './to-content.ts';

export const currentContent = perContext((): Content => {
  const samples = new URL('../../studio/sample/documents.json', import.meta.url);
  return toContent(runQuery(JSON.parse(fs.readFileSync(samples, 'utf8'))), () => {
    throw new Error('The sample documents hold no pictures.');
  });
});
