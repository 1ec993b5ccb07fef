import { MINUTE } from '../../shared/time.ts';
import type { Feature } from '../platform/feature.ts';
import { noteRevocation } from '../platform/revocations.ts';
import { backUpIfDue } from './backup.ts';
import { catchUpIfRestored } from './catch-up.ts';
import { copyDatabaseIfDue } from './nightly-copy.ts';
import { upkeepRoutes } from './routes.ts';

declare module '../platform/jobs.ts' {
  interface JobPayloads {
    'nightly-copy': object;
    backup: object;
  }
}

/** Each looks often and acts once a night, so a night with the machine off is made up at once. */
const whenDue = { lane: 'light', every: 30 * MINUTE, maxAttempts: 1 } as const;

export const upkeep: Feature = {
  routes: upkeepRoutes,
  start: catchUpIfRestored,
  jobs: {
    'nightly-copy': { ...whenDue, title: 'Copying the database', run: copyDatabaseIfDue },
    'note-revocation': {
      title: 'Noting an erasure, a reset or a withdrawal for the backups',
      lane: 'light',
      maxAttempts: 20,
      run: ({ store }, { name }) => noteRevocation(store, name),
    },
    backup: {
      ...whenDue,
      title: 'Backing up',
      run: (context, _payload, signal) => backUpIfDue(context, signal),
    },
  },
};
