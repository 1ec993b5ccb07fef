import type { Booking } from '../../shared/booking.ts';
import { AppError } from '../../shared/errors.ts';
import { DAY, HOUR } from '../../shared/time.ts';
import type { Context } from '../platform/context.ts';
import { enqueue, type JobDefinitions } from '../platform/jobs.ts';
import { spend, type Limit } from '../platform/throttle.ts';
import { selectBookings } from './booking.ts';
import { mailLink } from './client-mail.ts';
import { recordHistory } from './history.ts';

declare module '../platform/jobs.ts' {
  interface JobPayloads {
    'send-links': { email: string };
  }
}

const ASKS_PER_VISITOR: Limit = { name: 'link-visitor', max: 5, window: HOUR };
const ASKS_PER_ADDRESS: Limit = { name: 'link-address', max: 3, window: DAY };

/** The search is left to a job, so that not even the time taken tells who is a client. */
export function askForLinks(context: Context, email: string, visitor: string): void {
  context.db.transaction(() => {
    if (!spend(context, ASKS_PER_VISITOR, visitor)) {
      throw new AppError('too-many', 'Too many attempts. Try again in an hour.');
    }
    if (spend(context, ASKS_PER_ADDRESS, email)) enqueue(context, 'send-links', { email });
  });
}

export function resendLink(context: Context, booking: Booking): void {
  if (!booking.email) throw new AppError('invalid', 'This booking has no email address.');
  context.db.transaction(() => {
    mailLink(context, booking);
    recordHistory(context, booking.id, 'owner', 'Sent the private link');
  });
}

export const sendLinkJobs: JobDefinitions = {
  'send-links': {
    title: 'Sending a client her link',
    lane: 'light',
    run(context, { email }) {
      const [latest, ...others] = selectBookings(
        context,
        "WHERE email = ? ORDER BY status = 'canceled', start_at DESC LIMIT 50",
        email,
      );
      if (latest)
        mailLink(
          context,
          latest,
          others.filter(({ status }) => status !== 'canceled'),
        );
    },
  },
};
