import type { Feature } from '../platform/feature.ts';
import { takeDown } from './consent.ts';
import { warnOfClosing } from './delivery.ts';
import { downloadRoutes } from './download-routes.ts';
import { ownerRoutes } from './owner-routes.ts';
import { visitRoutes } from './visit-routes.ts';

export const galleries: Feature = {
  routes(route, context) {
    for (const routes of [visitRoutes, downloadRoutes, ownerRoutes]) routes(route, context);
  },
  jobs: {
    'warn-gallery-closing': {
      title: 'Warning a client that her gallery closes',
      lane: 'light',
      run: warnOfClosing,
    },
    'end-portfolio-loan': {
      title: 'Taking a client’s photo out of the portfolio',
      lane: 'light',
      maxAttempts: 20,
      run: takeDown,
    },
  },
};
