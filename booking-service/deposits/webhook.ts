import { z } from 'zod';
import { AppError } from '../../shared/errors.ts';
import { SECOND } from '../../shared/time.ts';
import type { Context } from '../platform/context.ts';
import { enqueue } from '../platform/jobs.ts';
import { advanceCheckout } from './checkouts.ts';
import { enterStripePayment, failStripePayment } from './stripe-payments.ts';
import { hearOfDispute, hearOfRefund } from './stripe-reversals.ts';

const stripeEvent = z.object({
  type: z.string(),
  created: z
    .int()
    .min(0)
    .max(2 ** 33)
    .optional(),
  data: z.object({ object: z.looseObject({}) }),
});
type StripeEvent = z.output<typeof stripeEvent>;

const anySession = z.object({
  id: z.string(),
  payment_status: z.string().optional(),
  metadata: z.object({ longleaf_booking: z.string().optional() }).nullish(),
});

const paidSession = z.object({
  payment_intent: z.string(),
  amount_total: z.int().positive(),
  currency: z.literal('usd'),
});

/** Each event is a fact that may come twice, late or out of order, and is applied so that none of that matters. */
export async function receiveWebhook(
  context: Context,
  body: Buffer,
  signature = '',
): Promise<void> {
  const verified = await verify(context, body, signature);
  try {
    context.db.transaction(() => apply(context, stripeEvent.parse(verified)));
  } catch (error) {
    if (!(error instanceof z.ZodError)) throw error;
    const field = error.issues[0]?.path.join('.');
    throw new AppError('invalid', `The event’s ${field || 'body'} is not as expected.`);
  }
}

async function verify(context: Context, body: Buffer, signature: string): Promise<unknown> {
  const secret = context.config.STRIPE_WEBHOOK_SECRET;
  if (!secret) throw new AppError('invalid', 'Stripe is not set up on this site.');
  // The secret alone will do: a bank debit can clear days after she has turned card payment off.
  const { webhooks } = (await import('stripe')).default;
  try {
    return webhooks.constructEvent(body, signature, secret, undefined, undefined, context.now());
  } catch {
    throw new AppError('invalid', 'This is not a recent event signed with STRIPE_WEBHOOK_SECRET.');
  }
}

function apply(context: Context, event: StripeEvent): void {
  const { object } = event.data;
  switch (event.type) {
    case 'checkout.session.completed':
    case 'checkout.session.async_payment_succeeded':
    case 'checkout.session.async_payment_failed':
    case 'checkout.session.expired':
      return applyToCheckout(context, event);
    case 'refund.created':
    case 'refund.updated':
    case 'refund.failed':
      return hearOfRefund(context, object);
    case 'charge.dispute.funds_withdrawn':
      return hearOfDispute(context, object, false);
    case 'charge.dispute.funds_reinstated':
      return hearOfDispute(context, object, true);
    case 'charge.refunded': {
      const paymentIntent = object.payment_intent;
      if (typeof paymentIntent !== 'string') return;
      return enqueue(context, 'read-refunds', { paymentIntent }, { key: paymentIntent });
    }
  }
}

function applyToCheckout(context: Context, { type, created, data }: StripeEvent): void {
  const { id: sessionId, payment_status, metadata } = anySession.parse(data.object);
  const bookingId = metadata?.longleaf_booking;
  // She may sell other things through the same Stripe account.
  if (!bookingId) return;

  if (type === 'checkout.session.expired') {
    advanceCheckout(context, sessionId, 'closed');
  } else if (type === 'checkout.session.async_payment_failed') {
    failStripePayment(context, sessionId, bookingId);
  } else if (payment_status !== 'paid') {
    advanceCheckout(context, sessionId, 'processing');
  } else {
    const paid = paidSession.parse(data.object);
    enterStripePayment(context, {
      sessionId,
      bookingId,
      paymentIntent: paid.payment_intent,
      cents: paid.amount_total,
      at: created ? created * SECOND : context.now(),
    });
  }
}
