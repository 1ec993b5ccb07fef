import type { Feature } from '../platform/feature.ts';
import { publishFailed } from './publish-failed.ts';
import { mailRoutes } from './routes.ts';
import { sendMail } from './send.ts';

export const mail: Feature = {
  routes: mailRoutes,
  jobs: { 'send-mail': sendMail, 'publish-failed': publishFailed },
};
