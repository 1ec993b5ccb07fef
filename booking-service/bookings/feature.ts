import type { Feature } from '../platform/feature.ts';
import { followUpJobs } from './follow-ups.ts';
import { bookingRoutes } from './routes.ts';
import { sendLinkJobs } from './send-link.ts';
import { followStudioClock } from './zone-change.ts';

export const bookings: Feature = {
  routes: bookingRoutes,
  start: followStudioClock,
  jobs: { ...followUpJobs, ...sendLinkJobs },
};
