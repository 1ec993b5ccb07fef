import type { Actor } from '../../shared/booking.ts';
import { formatMoney } from '../../shared/money.ts';
import { ENTRY_NAMES, METHOD_NAMES, quoteRows } from '../../shared/payments.ts';
import { formatDate } from '../../shared/time.ts';
import { requireKeys } from '../access/keys.ts';
import { getBooking, type Booking } from '../bookings/booking.ts';
import { greeting } from '../bookings/client-mail.ts';
import { recordHistory } from '../bookings/history.ts';
import { adminLink } from '../bookings/owner-mail.ts';
import { mailOwner, queueMail, withdrawMail, type Mail } from '../mail/outbox.ts';
import type { Context } from '../platform/context.ts';
import { randomId } from '../platform/random.ts';
import { accountOf, paidOn } from './account.ts';
import { getPayer, type Entry, type Payer } from './ledger.ts';

type Message = Pick<Mail, 'key' | 'subject' | 'heading' | 'paragraphs' | 'facts' | 'sums'>;

/** Money can move after its booking is deleted, and then there is no history to write in. */
export function noteInHistory(
  context: Context,
  bookingId: string,
  actor: Actor,
  text: string,
): void {
  if (getBooking(context, bookingId)) recordHistory(context, bookingId, actor, text);
}

/** It holds no key, and opens only in a browser where the client already has a visit. */
export function paymentsAddress({ siteUrl }: Context, bookingId: string): string {
  return `${siteUrl}/client-portal?visit=${bookingId}&show=booking`;
}

/** A receipt is often passed on, to an employer or a bookkeeper, so it must open nothing. */
function toClient(
  context: Context,
  payer: Payer,
  message: Message,
  { isReceipt = false } = {},
): void {
  if (!payer.email) return;
  const link = payer.status !== 'deleted' && {
    bookingId: payer.id,
    action: {
      label: 'Open your booking',
      url: isReceipt
        ? paymentsAddress(context, payer.id)
        : requireKeys(context, payer.id).clientLink,
    },
  };
  const paragraphs = [greeting(payer.name), ...message.paragraphs];
  queueMail(context, { ...message, ...link, paragraphs, to: payer.email });
}

/** With the booking deleted, nothing would lead erasure to this mail, so it names nobody. */
function toOwner(context: Context, payer: Payer, message: Message): void {
  mailOwner(
    context,
    payer.status === 'deleted'
      ? { ...message, action: { label: 'Open the admin', url: `${context.siteUrl}/admin` } }
      : {
          ...message,
          bookingId: payer.id,
          facts: [
            ['Client', payer.name],
            ['Session', payer.serviceName],
          ],
          action: { label: 'Open the booking', url: `${adminLink(context, payer.id)}?tab=money` },
        },
  );
}

function receiptKey(entry: Entry): string {
  return `receipt:${entry.sourceId}`;
}

export function mailReceipt(context: Context, entry: Entry): void {
  const payer = getPayer(context, entry.bookingId);
  if (!payer) return;
  const booking = getBooking(context, entry.bookingId);
  const balance = booking ? accountOf(context, booking).balance : null;
  const sum = formatMoney(Math.abs(entry.cents));
  const isRefund = entry.kind === 'refund';
  const wait = entry.method === 'stripe' ? ' It can take up to ten business days to show.' : '';

  const facts: [string, string][] = [
    ['Receipt', `No. ${entry.id}`],
    ['For', payer.name],
    ['Session', payer.serviceName],
    [ENTRY_NAMES[entry.kind], `${sum} on ${formatDate(entry.date, { dateStyle: 'long' })}`],
    ['Method', METHOD_NAMES[entry.method]],
    ['Paid so far', formatMoney(paidOn(context, payer.id))],
  ];
  if (balance !== null) facts.push(['Balance', formatMoney(balance)]);
  toClient(
    context,
    payer,
    {
      key: receiptKey(entry),
      subject: `${isRefund ? 'Your refund of' : 'Receipt for'} ${sum}`,
      heading: isRefund ? 'Your refund' : 'Thank you',
      paragraphs: [
        isRefund
          ? `${sum} has been refunded to you.${wait}`
          : `Your payment of ${sum} has arrived.`,
      ],
      facts,
    },
    { isReceipt: true },
  );
}

export function withdrawReceipt(context: Context, entry: Entry): void {
  withdrawMail(context, receiptKey(entry));
}

export function mailIncome(context: Context, entry: Entry): void {
  const payer = getPayer(context, entry.bookingId);
  if (!payer) return;
  const sum = formatMoney(entry.cents);
  toOwner(context, payer, {
    key: `income:${entry.sourceId}`,
    subject: `${payer.name} paid ${sum}`,
    heading: `${sum} received`,
    paragraphs: ['It came through Stripe, and the client has been sent a receipt.'],
  });
}

export function mailFailedPayment(context: Context, bookingId: string, sessionId: string): void {
  const payer = getPayer(context, bookingId);
  if (!payer) return;
  toClient(context, payer, {
    key: `payment-failed:${sessionId}`,
    subject: `Your payment did not go through (${payer.reference})`,
    heading: 'Your payment did not go through',
    paragraphs: [
      'Your bank did not complete the payment, so nothing was charged.',
      'You can try again from your booking, or reply to this email to pay another way.',
    ],
  });
}

export function mailDecision(context: Context, bookingId: string, question: string): void {
  const payer = getPayer(context, bookingId);
  if (!payer) return;
  toOwner(context, payer, {
    key: `decision:${randomId()}`,
    subject: 'A payment needs your decision',
    heading: 'A payment needs your decision',
    paragraphs: [question],
  });
}

export function mailQuote(context: Context, booking: Booking): void {
  const { quote, due } = accountOf(context, booking);
  const ask = due
    ? ` Your ${due.purpose} of ${formatMoney(due.cents)} can be paid from your booking.`
    : '';
  toClient(context, booking, {
    key: `quote:${randomId()}`,
    subject: `Your quote (${booking.reference})`,
    heading: 'Your quote',
    paragraphs: [`Here is the quote for your session.${ask}`],
    sums: quoteRows(quote),
  });
}
