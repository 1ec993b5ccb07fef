import { whereOf, type Booking } from '../../shared/booking.ts';
import { mailOwner, type Mail } from '../mail/outbox.ts';
import type { Context } from '../platform/context.ts';
import { inPlaceOf, whenOf } from './client-mail.ts';

type Message = Pick<Mail, 'key' | 'heading' | 'paragraphs'>;

/** Her mail may be forwarded, so this needs sign-in, and holds no reference: that opens the photos. */
export function adminLink({ siteUrl }: Context, bookingId: string): string {
  return `${siteUrl}/admin/bookings/${bookingId}`;
}

function tell(context: Context, booking: Booking, message: Message): void {
  const facts: [string, string][] = [
    ['Client', booking.name],
    ['Session', `${booking.serviceName}, ${booking.durationLabel}`],
    ['When', whenOf(context, booking)],
    ['Where', whereOf(booking)],
    ['Email', booking.email],
    ['Phone', booking.phone],
    ['Instagram', booking.instagram],
    ['Notes', booking.notes],
  ];
  mailOwner(context, {
    ...message,
    bookingId: booking.id,
    subject: `${message.heading}: ${booking.name}, ${whenOf(context, booking)}`,
    facts: facts.filter(([, value]) => value),
    action: {
      label: 'Open the booking',
      url: adminLink(context, booking.id),
    },
    replyTo: booking.email || undefined,
  });
}

export function tellOwnerOfRequest(context: Context, booking: Booking, replaced?: Booking): void {
  tell(context, booking, {
    key: `owner-requested:${booking.id}`,
    heading: 'New request',
    paragraphs: [
      'The time is held, and a confirmation was promised within 24 hours.',
      ...inPlaceOf(context, replaced),
    ],
  });
}

export function nudgeOwner(context: Context, booking: Booking): void {
  tell(context, booking, {
    key: `owner-nudge:${booking.id}`,
    heading: 'Still waiting for your answer',
    paragraphs: [
      'This request came in 24 hours ago. It holds its time until you confirm or cancel it.',
    ],
  });
}

export function tellOwnerOfChange(context: Context, booking: Booking, before: Booking): void {
  const isCanceled = booking.status === 'canceled';
  tell(context, booking, {
    key: `owner-news:${booking.id}:${booking.sequence}`,
    heading: isCanceled ? 'Canceled by the client' : 'Moved by the client',
    paragraphs: [
      isCanceled
        ? 'The time is free again.'
        : `It was ${whenOf(context, before)}, which is free again.`,
    ],
  });
}
