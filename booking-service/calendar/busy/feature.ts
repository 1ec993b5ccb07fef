import { MINUTE } from '../../../shared/time.ts';
import type { Feature } from '../../platform/feature.ts';
import { refreshFeeds } from './import.ts';
import { busyFeedRoutes } from './routes.ts';

declare module '../../platform/jobs.ts' {
  interface JobPayloads {
    'import-calendars': object;
  }
}

export const IMPORT_EVERY = 5 * MINUTE;

export const busyFeeds: Feature = {
  routes: busyFeedRoutes,
  jobs: {
    'import-calendars': {
      title: 'Reading your calendars',
      lane: 'light',
      every: IMPORT_EVERY,
      maxAttempts: 2,
      run: (context, _payload, signal) => refreshFeeds(context, signal),
    },
  },
};
