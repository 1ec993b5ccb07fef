import { whereOf, type Booking } from '../../shared/booking.ts';
import { paragraphsOf } from '../../shared/content.ts';
import { DAY, formatDate, formatWhen, HOUR, type WallTime } from '../../shared/time.ts';
import { requireKeys } from '../access/keys.ts';
import { currentContent } from '../content/snapshot.ts';
import { queueMail, withdrawFailedMail, type Mail } from '../mail/outbox.ts';
import type { Context } from '../platform/context.ts';
import { randomId } from '../platform/random.ts';
import { spend, type Limit } from '../platform/throttle.ts';
import { inviteTo } from './invite.ts';

const MAIL_TO_A_STRANGER: Limit = { name: 'stranger-mail', max: 8, window: DAY };

type Message = Pick<Mail, 'subject' | 'heading' | 'paragraphs' | 'more' | 'invite' | 'notAfter'> & {
  key?: string;
  button?: string;
};

export function whenOf({ config }: Context, when: WallTime): string {
  return formatWhen(when, config.TIME_ZONE);
}

/** Anyone can type anyone's address, so it is a stranger's until the owner accepts the booking. */
function isStranger({ confirmedAt, finishedAt }: Booking): boolean {
  return confirmedAt === null && finishedAt === null;
}

/** Spellings that reach one inbox: ada+1@gmail.com and a.da@gmail.com. */
function inboxOf(email: string): string {
  return email.replace(/\+[^@]*|\.(?=.*@)/g, '');
}

/** One word of letters, so that a name can carry no message or link to a stranger. */
export function greeting(name: string): string {
  const words = name.replace(/^(dr|mr|mrs|ms|mx|rev)\.? /i, '');
  const first = /^\p{L}[\p{L}\p{M}'’-]{0,23}(?= |,|$)/u.exec(words)?.[0];
  return first ? `Hi ${first},` : 'Hello,';
}

function mailClient(context: Context, booking: Booking, message: Message): void {
  const { button = 'Open your booking', key = randomId(), paragraphs, ...rest } = message;
  const isUnknown = isStranger(booking);
  if (!booking.email) return;
  if (isUnknown && !spend(context, MAIL_TO_A_STRANGER, inboxOf(booking.email))) return;
  queueMail(context, {
    ...rest,
    key,
    to: booking.email,
    bookingId: booking.id,
    paragraphs: [greeting(booking.name), ...paragraphs],
    facts: [
      ['Session', `${booking.serviceName}, ${booking.durationLabel}`],
      ['When', whenOf(context, booking)],
      ['Where', whereOf(isUnknown ? { ...booking, address: '' } : booking)],
      ['Reference', booking.reference],
    ],
    action: { label: button, url: requireKeys(context, booking.id).clientLink },
  });
}

export function reminderKey({ id, startAt }: Booking): string {
  return `booking-reminder:${id}:${startAt}`;
}

/** Only a booking that was confirmed at some time is in the client's calendar. */
function mailNews(context: Context, booking: Booking, message: Message): void {
  const key = `booking-news:${booking.id}:${booking.sequence}`;
  const isInvited = booking.confirmedAt !== null && booking.email !== '';
  const invite = isInvited ? inviteTo(context, booking) : undefined;
  withdrawFailedMail(context, `booking-*:${booking.id}*`);
  mailClient(context, booking, { ...message, key, invite });
}

/** A paragraph on the request that a new one has replaced, if there is one. */
export function inPlaceOf(context: Context, replaced?: Booking): string[] {
  return replaced
    ? [`This takes the place of the earlier request for ${whenOf(context, replaced)}.`]
    : [];
}

export function mailRequested(context: Context, booking: Booking, replaced?: Booking): void {
  mailClient(context, booking, {
    key: `booking-requested:${booking.id}`,
    subject: `Request received: ${booking.serviceName}, ${whenOf(context, booking)}`,
    heading: 'Your request is in',
    paragraphs: [
      'Thank you. The time is held for you, and you will have a confirmation within 24 hours.',
      ...inPlaceOf(context, replaced),
      'The link below is yours alone, so keep this email: it opens your booking and, later, your photos. If you did not ask for a session, you can ignore this.',
    ],
  });
}

export function mailConfirmed(context: Context, booking: Booking): void {
  const { noticeHours } = currentContent(context).policies;
  const hasDeposit = booking.depositPercent > 0 && booking.priceCents !== 0;
  mailNews(context, booking, {
    subject: `Confirmed: ${booking.serviceName}, ${whenOf(context, booking)}`,
    heading: 'Your session is confirmed',
    paragraphs: [
      'You are on the calendar. The attached invite adds the session to yours.',
      ...(hasDeposit
        ? [
            `Open your booking to see the quote, accept the terms and pay the ${booking.depositPercent}% deposit, if you haven’t already.`,
          ]
        : []),
      booking.startAt - noticeHours * HOUR > context.now()
        ? `You can move or cancel from your booking until ${noticeHours} hours before the start.`
        : 'If anything comes up, reply to this email.',
    ],
  });
}

export function mailMoved(context: Context, booking: Booking, before: Booking): void {
  const isMoved = booking.startAt !== before.startAt;
  mailNews(context, booking, {
    subject: `${isMoved ? 'Moved' : 'Updated'}: ${booking.serviceName}, ${whenOf(context, booking)}`,
    heading: isMoved ? 'Your session has moved' : 'Your session was updated',
    paragraphs: [
      isMoved
        ? `It was ${whenOf(context, before)}, and the new time is below. Your reference, your link and anything you have paid carry over.`
        : 'The time is the same. The details are now as below.',
      ...(booking.status === 'pending' ? ['It is still waiting to be confirmed.'] : []),
    ],
  });
}

export function mailCanceled(context: Context, booking: Booking): void {
  mailNews(context, booking, {
    subject: `Canceled: ${booking.serviceName}, ${whenOf(context, booking)}`,
    heading: 'Your session is canceled',
    paragraphs: [
      'The session below is off the calendar. If that is a surprise, or you would like another day, just reply to this email.',
    ],
  });
}

export function mailReminder(context: Context, booking: Booking): void {
  mailClient(context, booking, {
    key: reminderKey(booking),
    notAfter: booking.startAt,
    subject: `Reminder: ${booking.serviceName}, ${whenOf(context, booking)}`,
    heading: 'See you soon',
    paragraphs: ['Your session is almost here. If anything has come up, reply to this email.'],
  });
}

export function mailRainCheck(context: Context, booking: Booking, note: string): void {
  mailClient(context, booking, {
    subject: `Rain check: choose a new time for ${booking.serviceName}`,
    heading: 'Let’s find a better day',
    paragraphs: [
      ...paragraphsOf(note),
      'Please choose a new time for the session below. It costs nothing, and anything you have paid carries over.',
    ],
    button: 'Choose a new time',
  });
}

/** `others` are more bookings of the same address, whose links go in the same message. */
export function mailLink(context: Context, booking: Booking, others: Booking[] = []): void {
  const links = others.map((other) => ({
    label: `${other.serviceName}, ${formatDate(other.date, { dateStyle: 'long' })}`,
    url: requireKeys(context, other.id).clientLink,
  }));
  mailClient(context, booking, {
    subject: `Your private link: ${booking.serviceName}, ${whenOf(context, booking)}`,
    heading: 'Here is your link',
    paragraphs: [
      'The link below opens your booking and, once they are ready, your photos. It is yours alone.',
    ],
    ...(links.length > 0 && {
      more: { title: 'Your other sessions each have their own link.', links },
    }),
  });
}
