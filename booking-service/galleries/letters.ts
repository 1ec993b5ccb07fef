import { countOf } from '../../shared/amounts.ts';
import { LONG_DATE, type Stage } from '../../shared/gallery.ts';
import { DAY, formatDate } from '../../shared/time.ts';
import { requireKeys } from '../access/keys.ts';
import type { Booking } from '../bookings/booking.ts';
import { greeting } from '../bookings/client-mail.ts';
import { adminLink } from '../bookings/owner-mail.ts';
import { mailOwner, queueMail, type Mail } from '../mail/outbox.ts';
import type { Context } from '../platform/context.ts';
import type { Gallery } from './gallery.ts';

const MOST_NAMES = 20;

function adminAction(context: Context, { id }: Booking): Mail['action'] {
  return { label: 'Open the booking', url: `${adminLink(context, id)}?tab=photos` };
}

/** Names the mail that announced a gallery, so that it can be withdrawn if it has not yet left. */
export function deliveryKey({ bookingId, deliveredAt }: Gallery, stage: Stage): string {
  return `gallery-${stage}:${bookingId}:${deliveredAt}`;
}

export function mailDelivery(
  context: Context,
  booking: Booking,
  gallery: Gallery,
  { stage, count, message = '' }: { stage: Stage; count: number; message?: string | undefined },
): void {
  const { accessCode, clientLink } = requireKeys(context, booking.id);
  const { lastDay, pickLimit } = gallery;
  const isFinal = stage === 'final';
  const title = isFinal ? 'Your photos are ready' : 'Your proofs are ready';
  const howMany = pickLimit ? `up to ${countOf(pickLimit, 'photo')}` : 'the photos';

  const facts: [string, string][] = [
    ['Session', booking.serviceName],
    ['When', formatDate(booking.date, LONG_DATE)],
    ['Photos', String(count)],
    ['Access code', accessCode],
  ];
  if (lastDay) facts.push(['Open until', formatDate(lastDay, LONG_DATE)]);

  queueMail(context, {
    key: deliveryKey(gallery, stage),
    to: booking.email,
    bookingId: booking.id,
    subject: title,
    heading: title,
    paragraphs: [
      greeting(booking.name),
      ...message.split(/\n+/).filter((line) => line.trim()),
      isFinal
        ? 'Take your time with them, mark your favorites, and download them to keep.'
        : `Tap the heart on ${howMany} you would like finished, then choose “Send my picks”.`,
      'The link below is yours alone. To show family and friends, use Share in the gallery.',
    ],
    facts,
    action: { label: isFinal ? 'Open your gallery' : 'Choose your photos', url: clientLink },
  });
}

export function closingKey({ bookingId, lastDay }: Gallery): string {
  return `gallery-closing:${bookingId}:${lastDay}`;
}

export function mailClosing(context: Context, booking: Booking, gallery: Gallery): void {
  if (!gallery.lastDay || !gallery.closesAt) return;
  const day = formatDate(gallery.lastDay, LONG_DATE);
  const errand = gallery.stage === 'proofing' ? 'send your picks' : 'download your photos';
  queueMail(context, {
    key: closingKey(gallery),
    to: booking.email,
    bookingId: booking.id,
    subject: `Your gallery is open until ${formatDate(gallery.lastDay)}`,
    heading: 'Your gallery closes soon',
    paragraphs: [
      greeting(booking.name),
      `Your gallery stays open through ${day}. Please ${errand} before then.`,
      'Need longer? Just reply to this email.',
    ],
    action: { label: 'Open your gallery', url: requireKeys(context, booking.id).clientLink },
    notAfter: gallery.closesAt,
  });
}

export function mailPicks(context: Context, booking: Booking, names: string[]): void {
  mailOwner(context, {
    key: `picks:${booking.id}:${crypto.randomUUID()}`,
    bookingId: booking.id,
    replyTo: booking.email,
    subject: `${booking.name} sent ${countOf(names.length, 'pick')}`,
    heading: `${booking.name} has chosen`,
    paragraphs: [listOf(names), 'Any notes, and a list for Lightroom, are on the booking’s page.'],
    action: adminAction(context, booking),
  });
}

/** At most one a day for a booking, since a failing disk loses many files at once. */
export function mailUnreadable(context: Context, booking: Booking, names: string[]): void {
  mailOwner(context, {
    key: `unreadable:${booking.id}:${Math.floor(context.now() / DAY)}`,
    bookingId: booking.id,
    subject: `${countOf(names.length, 'photo')} for ${booking.name} could not be read`,
    heading: 'A download was incomplete',
    paragraphs: [
      `These could not be read from storage: ${listOf(names)}`,
      'Whoever was downloading has been told. Remove them and upload them again, or restore a backup.',
    ],
    action: adminAction(context, booking),
  });
}

function listOf(names: string[]): string {
  const more = names.length - MOST_NAMES;
  return names.slice(0, MOST_NAMES).join(', ') + (more > 0 ? `, and ${more} more.` : '');
}
