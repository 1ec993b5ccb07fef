import type { Feature } from '../platform/feature.ts';
import { renewLoan, takeDown } from './consent.ts';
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
    'renew-portfolio-loan': {
      title: 'Putting a re-edit in the portfolio',
      lane: 'light',
      run: renewLoan,
    },
    'end-portfolio-loan': {
      title: 'Taking a client’s photo out of the portfolio',
      lane: 'light',
      maxAttempts: 20,
      run: takeDown,
    },
  },
};
