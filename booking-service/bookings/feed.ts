import { AppError } from '../../shared/errors.ts';
import { addressOf } from '../../shared/address.ts';
import { DAY, HOUR, SECOND } from '../../shared/time.ts';
import { sameSecret } from '../access/passwords.ts';
import { currentContent } from '../content/snapshot.ts';
import type { Context } from '../platform/context.ts';
import { randomToken } from '../platform/random.ts';
import { selectBookings } from './booking.ts';
import { calendarText, eventOf } from './invite.ts';
import { adminLink } from './owner-mail.ts';

const KEPT_FOR = 90 * DAY;

function feedToken({ db }: Context): string {
  return db.value<string>('SELECT token FROM booking_feed') ?? '';
}

export function resetFeed({ db }: Context): void {
  db.run('INSERT OR REPLACE INTO booking_feed VALUES (1, ?)', randomToken());
}

/** The feed does not exist until she first asks for its address. */
export function feedUrl(context: Context): string {
  if (!feedToken(context)) resetFeed(context);
  const token = feedToken(context);
  return context.siteUrl + addressOf('GET /api/feed/:token/bookings.ics', { token });
}

/** It holds no key, reference or private note, since her calendar's host can read it. */
export function bookingFeed(context: Context, token: string): string {
  if (!sameSecret(token, feedToken(context))) {
    throw new AppError('not-found', 'This calendar address is no longer in use.');
  }
  const bookings = selectBookings(
    context,
    "WHERE start_at > ? AND status != 'canceled' ORDER BY start_at",
    context.now() - KEPT_FOR,
  );
  return calendarText({
    name: `${currentContent(context).site.name} bookings`,
    ttl: HOUR / SECOND,
    events: bookings.map((booking) => ({
      ...eventOf(booking),
      summary: `${booking.status === 'pending' ? 'Request: ' : ''}${booking.name}, ${booking.serviceName}`,
      description: [booking.phone, booking.email].filter(Boolean).join('\n'),
      url: adminLink(context, booking.id),
    })),
  });
}
