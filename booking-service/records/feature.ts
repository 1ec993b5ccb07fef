import type { Feature } from '../platform/feature.ts';
import { noteErasure } from './erasures.ts';
import { recordRoutes } from './routes.ts';

export const records: Feature = {
  routes: recordRoutes,
  jobs: {
    'note-erasure': {
      title: 'Noting an erasure for the backups',
      lane: 'light',
      maxAttempts: 20,
      run: ({ store }, { id }) => noteErasure(store, id),
    },
  },
};
