import { z } from 'zod';
import { formatMoney } from '../../shared/money.ts';
import { SECOND } from '../../shared/time.ts';
import { wallTime } from '../calendar/clock.ts';
import type { Context } from '../platform/context.ts';
import { answerWithRefund, dropDecisions, raiseDecision } from './decisions.ts';
import { addEntry, getEntryBySource, voidEntry, type Entry } from './ledger.ts';
import { mailReceipt, noteInHistory, withdrawReceipt } from './notices.ts';
import { reconcile } from './reconcile.ts';
import { askStripe } from './stripe.ts';

declare module '../platform/jobs.ts' {
  interface JobPayloads {
    'read-refunds': { paymentIntent: string };
  }
}

/** What Stripe's refunds and disputes have in common. */
const stripeReversal = z.object({
  id: z.string(),
  payment_intent: z.string().nullish(),
  amount: z.int().positive(),
  created: z
    .int()
    .min(0)
    .max(2 ** 33),
  status: z.string().nullish(),
});

/** Money going back. It is undone when a refund fails or a dispute is won, and that is final. */
interface Reversal {
  id: string;
  kind: 'refund' | 'dispute';
  cents: number;
  at: number;
  isUndone: number;
}

export function hearOfRefund(context: Context, object: unknown): void {
  const refund = stripeReversal.parse(object);
  hear(context, 'refund', refund, refund.status === 'failed' || refund.status === 'canceled');
}

export function hearOfDispute(context: Context, object: unknown, isWon: boolean): void {
  hear(context, 'dispute', stripeReversal.parse(object), isWon);
}

/** A `charge.refunded` event names no refund, so Stripe is asked for them. */
export async function readRefunds(context: Context, paymentIntent: string): Promise<void> {
  const { data } = await askStripe(context, (stripe) =>
    stripe.refunds.list({ payment_intent: paymentIntent, limit: 100 }),
  );
  for (const refund of data) hearOfRefund(context, refund);
}

function hear(
  context: Context,
  kind: Reversal['kind'],
  { id, payment_intent, amount, created }: z.output<typeof stripeReversal>,
  isUndone: boolean,
): void {
  if (!payment_intent) return;
  context.db.transaction(() => {
    context.db.run(
      `INSERT INTO stripe_reversals VALUES (?, ?, ?, ?, ?, ?)
       ON CONFLICT (id) DO UPDATE SET is_undone = max(is_undone, excluded.is_undone)`,
      id,
      payment_intent,
      kind,
      amount,
      created * SECOND,
      Number(isUndone),
    );
    enterReversals(context, payment_intent);
  });
}

/** Reversals wait for their payment. Those of her other sales through Stripe wait for ever. */
export function enterReversals(context: Context, paymentIntent: string): void {
  const payment = getEntryBySource(context, paymentIntent);
  if (!payment) return;
  const reversals = context.db.all<Reversal>(
    'SELECT id, kind, cents, at, is_undone AS isUndone FROM stripe_reversals WHERE payment_intent = ?',
    paymentIntent,
  );
  for (const reversal of reversals) {
    const entry = getEntryBySource(context, reversal.id) ?? enter(context, payment, reversal);
    if (reversal.isUndone && !entry.isVoid) undo(context, payment, entry);
    reconcile(context, payment.bookingId);
  }
}

function enter(
  context: Context,
  payment: Entry,
  { id, kind, cents, at, isUndone }: Reversal,
): Entry {
  const { bookingId } = payment;
  const entry = addEntry(context, {
    bookingId,
    kind,
    method: 'stripe',
    cents: -cents,
    date: wallTime(context, at).date,
    sourceId: id,
    reverses: payment.id,
  });
  if (isUndone) return entry;

  if (kind === 'dispute') {
    noteInHistory(context, bookingId, 'client', `Disputed ${formatMoney(cents)}`);
    raiseDecision(context, bookingId, 'disputed', cents, payment.id);
  } else {
    noteInHistory(context, bookingId, 'owner', `Refunded ${formatMoney(cents)} through Stripe`);
    mailReceipt(context, entry);
    answerWithRefund(context, entry);
  }
  return entry;
}

function undo(context: Context, payment: Entry, entry: Entry): void {
  const { bookingId, kind, cents } = entry;
  voidEntry(context, entry.id);
  noteInHistory(
    context,
    bookingId,
    'system',
    `Stripe returned ${formatMoney(-cents)} from a ${kind}`,
  );
  dropDecisions(context, bookingId, kind === 'dispute' ? 'disputed' : 'owed-again');
  if (kind === 'dispute') return;
  withdrawReceipt(context, entry);
  raiseDecision(context, bookingId, 'refund-failed', -cents, payment.id);
}
