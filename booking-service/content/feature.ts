import { Router } from 'express';
import type { Feature } from '../platform/feature.ts';
import { editorRoutes } from './editor/routes.ts';
import { servePictures } from './embedded/serve-pictures.ts';
import { ensureSite, publishJob } from './publishing/publish.ts';
import { serveSite } from './publishing/serve.ts';

export const content: Feature = {
  start: ensureSite,
  routes: editorRoutes,
  jobs: { publish: publishJob },
  pages: (context) => Router().use(servePictures(context), serveSite(context)),
};
