import type { Feature } from '../platform/feature.ts';
import { followUpJobs } from './follow-ups.ts';
import { bookingRoutes } from './routes.ts';
import { sendLinkJobs } from './send-link.ts';

export const bookings: Feature = {
  routes: bookingRoutes,
  jobs: { ...followUpJobs, ...sendLinkJobs },
};
