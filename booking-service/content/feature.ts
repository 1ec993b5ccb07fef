import { Router } from 'express';
import type { Feature } from '../platform/feature.ts';
import { editorRoutes } from './editor/routes.ts';
import { freePictureFiles } from './embedded/assets.ts';
import { servePictures } from './embedded/serve-pictures.ts';
import { ensureSite, publishJob } from './publishing/publish.ts';
import { serveSite } from './publishing/serve.ts';

export const content: Feature = {
  start: ensureSite,
  routes: editorRoutes,
  jobs: {
    publish: publishJob,
    'free-picture-files': {
      title: 'Freeing a removed picture’s files',
      lane: 'light',
      maxAttempts: 12,
      run: freePictureFiles,
    },
  },
  pages: (context) => Router().use(servePictures(context), serveSite(context)),
};
