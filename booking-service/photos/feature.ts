import fs from 'node:fs/promises';
import path from 'node:path';
import { HOUR } from '../../shared/time.ts';
import { scratchFolder } from '../images/scratch.ts';
import { expireUploads } from '../images/upload-folder.ts';
import { clearPartials } from '../platform/disk-store.ts';
import type { Feature } from '../platform/feature.ts';
import { freeFiles } from './files.ts';
import { previewsJob } from './previews.ts';
import { photosRoutes } from './routes.ts';

declare module '../platform/jobs.ts' {
  interface JobPayloads {
    'expire-uploads': object;
  }
}

export const photos: Feature = {
  routes: photosRoutes,
  jobs: {
    'make-previews': previewsJob,
    'free-photo-files': {
      title: 'Freeing a removed photo’s files',
      lane: 'light',
      maxAttempts: 12,
      run: freeFiles,
    },
    'expire-uploads': {
      title: 'Clearing abandoned uploads',
      lane: 'light',
      every: HOUR,
      run: expireUploads,
    },
  },
  async start(context) {
    await fs.rm(scratchFolder(context), { recursive: true, force: true });
    await clearPartials(path.join(context.config.DATA_DIR, 'media'));
  },
};
