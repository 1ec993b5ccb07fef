import type { ParsedInput } from '../../shared/api.ts';
import { AppError } from '../../shared/errors.ts';
import { formatMoney } from '../../shared/money.ts';
import { METHOD_NAMES } from '../../shared/payments.ts';
import { today } from '../calendar/clock.ts';
import type { Context } from '../platform/context.ts';
import { randomId } from '../platform/random.ts';
import { answerWithRefund, dropDecisions } from './decisions.ts';
import { addEntry, getEntryBySource, requireEntry, voidEntry, type Entry } from './ledger.ts';
import { mailReceipt, noteInHistory, withdrawReceipt } from './notices.ts';
import { reconcile } from './reconcile.ts';
import { hearOfRefund } from './stripe-reversals.ts';
import { askStripe, StripeSilent } from './stripe.ts';

/** Money that reached her outside Stripe. */
export function recordPayment(
  context: Context,
  bookingId: string,
  input: ParsedInput<'POST /api/admin/bookings/:reference/payments'>,
): void {
  const { amount: cents, method, note, date = today(context), requestId = randomId() } = input;
  if (date > today(context)) throw new AppError('invalid', 'That day has not come yet.', 'date');
  if (date < '2000') throw new AppError('invalid', 'Please check the year.', 'date');

  context.db.transaction(() => {
    const sourceId = `owner:${bookingId}:${requestId}:${cents}`;
    if (getEntryBySource(context, sourceId)) return;
    const entry = addEntry(context, {
      bookingId,
      kind: 'payment',
      method,
      cents,
      date,
      note,
      sourceId,
    });
    noteInHistory(context, bookingId, 'owner', `Recorded ${describe(entry)}`);
    mailReceipt(context, entry);
    reconcile(context, bookingId);
  });
}

/** Stripe sends back what came through it. Anything else she sends back herself, and records here. */
export async function refundPayment(
  context: Context,
  paymentId: string,
  { amount: cents, requestId }: ParsedInput<'POST /api/admin/payments/:id/refund'>,
): Promise<void> {
  const payment = requireEntry(context, paymentId);
  const sourceId = `refund:${payment.id}:${requestId}:${cents}`;
  if (getEntryBySource(context, sourceId)) return;
  if (cents > payment.refundable) {
    const left = formatMoney(payment.refundable);
    throw new AppError('invalid', `${left} of this payment is left to refund.`, 'amount');
  }
  if (payment.method === 'stripe') return refundThroughStripe(context, payment, cents, sourceId);

  context.db.transaction(() => {
    const { bookingId, method } = payment;
    const entry = addEntry(context, {
      bookingId,
      kind: 'refund',
      method,
      cents: -cents,
      date: today(context),
      sourceId,
      reverses: payment.id,
    });
    noteInHistory(context, bookingId, 'owner', `Recorded ${describe(entry)}`);
    mailReceipt(context, entry);
    answerWithRefund(context, entry);
    reconcile(context, bookingId);
  });
}

async function refundThroughStripe(
  context: Context,
  payment: Entry,
  amount: number,
  idempotencyKey: string,
): Promise<void> {
  try {
    const refund = await askStripe(context, (stripe) =>
      stripe.refunds.create({ payment_intent: payment.sourceId, amount }, { idempotencyKey }),
    );
    hearOfRefund(context, refund);
  } catch (error) {
    if (!(error instanceof StripeSilent)) throw error;
    throw new AppError(
      'unavailable',
      'Stripe did not answer. If it made the refund, that will show here soon. Trying again from this form cannot refund twice.',
    );
  }
}

/** Strikes out an entry that she made by mistake. */
export function strikeOut(context: Context, entryId: string): void {
  context.db.transaction(() => {
    const entry = requireEntry(context, entryId);
    if (entry.isVoid) return;
    if (entry.method === 'stripe') {
      throw new AppError(
        'conflict',
        'What went through Stripe cannot be struck out. Refund it instead.',
      );
    }
    if (entry.kind === 'payment' && entry.refundable < entry.cents) {
      throw new AppError('conflict', 'Strike out this payment’s refunds first.');
    }
    voidEntry(context, entry.id);
    withdrawReceipt(context, entry);
    noteInHistory(context, entry.bookingId, 'owner', `Struck out ${describe(entry)}`);
    dropDecisions(context, entry.bookingId, entry.kind === 'payment' ? 'paid-twice' : 'owed-again');
    reconcile(context, entry.bookingId);
  });
}

function describe({ kind, cents, method }: Entry): string {
  return `a ${kind} of ${formatMoney(Math.abs(cents))} (${METHOD_NAMES[method]})`;
}
