import type { Decision } from '../../shared/api/deposits.ts';
import { AppError } from '../../shared/errors.ts';
import { formatMoney } from '../../shared/money.ts';
import { getBooking } from '../bookings/booking.ts';
import type { Context } from '../platform/context.ts';
import { accountOf, arrange } from './account.ts';
import { getPayer, ledgerOf, requireEntry, type Entry } from './ledger.ts';
import { mailDecision, noteInHistory } from './notices.ts';

/** What each kind of decision says, given its amount. */
const QUESTIONS = {
  overpaid: (sum: string) => `${sum} more than the total has been paid.`,
  'beyond-deposit': (sum: string) =>
    `This booking is canceled, with ${sum} paid beyond its deposit.`,
  'after-cancellation': (sum: string) => `${sum} was paid after this booking was canceled.`,
  'paid-twice': (sum: string) =>
    `${sum} came through Stripe after some or all of it had been paid.`,
  'quote-changed': (sum: string) => `${sum} was paid on an earlier version of the quote.`,
  'refund-failed': (sum: string) => `A refund of ${sum} failed, so the money is back with you.`,
  disputed: (sum: string) =>
    `The client’s bank took back ${sum} in a dispute. Answer it in Stripe.`,
  'owed-again': (sum: string) =>
    `After your refund, ${sum} is owed again. If you meant to waive it, add a discount to the quote.`,
  unheard: (sum: string) =>
    `A checkout for ${sum} was paid, but Stripe’s webhook has not arrived. Check the webhook in Stripe and resend the event.`,
};

export type DecisionKind = keyof typeof QUESTIONS;

const SURPLUS: DecisionKind[] = ['overpaid', 'beyond-deposit'];
/** These ask whether to keep one payment or send it back. */
const UNEXPECTED: DecisionKind[] = [
  'after-cancellation',
  'paid-twice',
  'quote-changed',
  'refund-failed',
];
const REFUNDABLE = [...SURPLUS, ...UNEXPECTED];

interface Row {
  id: number;
  bookingId: string;
  kind: DecisionKind;
  cents: number;
  paymentId: number | null;
}

const COLUMNS = 'id, booking_id AS bookingId, kind, cents, payment_id AS paymentId';

function openOn({ db }: Context, bookingId: string): Row[] {
  return db.all(`SELECT ${COLUMNS} FROM payment_decisions WHERE booking_id = ?`, bookingId);
}

export function raiseDecision(
  context: Context,
  bookingId: string,
  kind: DecisionKind,
  cents: number,
  paymentId: number | null = null,
): void {
  context.db.run(
    'INSERT INTO payment_decisions (booking_id, kind, cents, payment_id) VALUES (?, ?, ?, ?)',
    bookingId,
    kind,
    cents,
    paymentId,
  );
  // The others follow from her own acts, or from a change that she is mailed about anyway.
  if (![...SURPLUS, 'owed-again'].includes(kind)) {
    mailDecision(context, bookingId, QUESTIONS[kind](formatMoney(cents)));
  }
}

export function dropDecisions({ db }: Context, bookingId: string, ...kinds: DecisionKind[]): void {
  db.run(
    'DELETE FROM payment_decisions WHERE booking_id = ? AND kind IN (SELECT value FROM json_each(?))',
    bookingId,
    JSON.stringify(kinds),
  );
}

function drop({ db }: Context, { id }: Row): void {
  db.run('DELETE FROM payment_decisions WHERE id = ?', id);
}

/** A refund answers whatever was asked about that money. One that nothing asked for reopens a debt. */
export function answerWithRefund(context: Context, refund: Entry): void {
  const { bookingId, reverses, cents } = refund;
  const answered = openOn(context, bookingId).filter(
    ({ kind, paymentId }) =>
      SURPLUS.includes(kind) ||
      (UNEXPECTED.includes(kind) && (paymentId === reverses || kind === 'paid-twice')),
  );
  for (const row of answered) drop(context, row);

  const booking = getBooking(context, bookingId);
  const owed = Math.min((booking && accountOf(context, booking).balance) ?? 0, -cents);
  if (answered.length === 0 && owed > 0) raiseDecision(context, bookingId, 'owed-again', owed);
}

/** Brings the deposit and the open decisions into line. Call it after any change to the money. */
export function reviewAccount(context: Context, bookingId: string): void {
  const booking = getBooking(context, bookingId);
  if (!booking) return;
  const { quote, paid, balance, surplus, kept, metDeposit } = accountOf(context, booking);

  const deposit = quote.sums?.deposit ?? metDeposit ?? 0;
  const next = {
    metDeposit: deposit > 0 && paid >= deposit ? deposit : null,
    kept: Math.min(kept, surplus),
  };
  if (next.metDeposit !== metDeposit || next.kept !== kept) arrange(context, bookingId, next);

  const isCanceled = booking.status === 'canceled';
  if (!isCanceled) dropDecisions(context, bookingId, 'after-cancellation');
  if (!balance) dropDecisions(context, bookingId, 'owed-again');

  // The same dollars are never asked about twice.
  const open = openOn(context, bookingId);
  const asked = open.filter(({ kind }) => UNEXPECTED.includes(kind));
  const cents = asked.reduce((rest, row) => rest - row.cents, surplus - next.kept);
  const kind = isCanceled ? 'beyond-deposit' : 'overpaid';
  if (open.some((row) => row.kind === kind && row.cents === cents)) return;
  dropDecisions(context, bookingId, ...SURPLUS);
  if (cents > 0) raiseDecision(context, bookingId, kind, cents);
}

/** She leaves the money where it is. */
export function settleDecision(context: Context, id: string): void {
  context.db.transaction(() => {
    const row = context.db.get<Row>(`SELECT ${COLUMNS} FROM payment_decisions WHERE id = ?`, id);
    if (!row) throw new AppError('not-found', 'That has been settled, or its amount has changed.');
    drop(context, row);

    const booking = getBooking(context, row.bookingId);
    if (!booking || !REFUNDABLE.includes(row.kind)) return;
    arrange(context, booking.id, { kept: accountOf(context, booking).kept + row.cents });
    noteInHistory(context, booking.id, 'owner', `Chose to keep ${formatMoney(row.cents)}`);
    reviewAccount(context, booking.id);
  });
}

export function decisionsOn(context: Context, bookingId: string): Decision[] {
  return openOn(context, bookingId).map((row) => describe(context, row));
}

export function oldestDecisions(context: Context, limit: number): Decision[] {
  return context.db
    .all<Row>(`SELECT ${COLUMNS} FROM payment_decisions ORDER BY id LIMIT ?`, limit)
    .map((row) => describe(context, row));
}

function describe(context: Context, { id, bookingId, kind, cents, paymentId }: Row): Decision {
  const payer = getPayer(context, bookingId);
  const payment = paymentId
    ? requireEntry(context, paymentId)
    : ledgerOf(context, bookingId).findLast((entry) => entry.refundable > 0);
  return {
    id,
    reference: payer?.reference ?? '',
    name: payer?.name ?? '',
    hasBooking: payer?.status !== 'deleted',
    text: QUESTIONS[kind](formatMoney(cents)),
    cents,
    payment: REFUNDABLE.includes(kind) && payment?.refundable ? payment : null,
  };
}
