import type Stripe from 'stripe';
import { AppError } from '../../shared/errors.ts';
import { SECOND } from '../../shared/time.ts';
import { perContext, type Context } from '../platform/context.ts';

export function takesCards({ config }: Context): boolean {
  return config.STRIPE_SECRET_KEY !== undefined;
}

export function stripeMode({ config }: Context): 'off' | 'test' | 'live' {
  if (!config.STRIPE_SECRET_KEY) return 'off';
  return /^\w\w_test_/.test(config.STRIPE_SECRET_KEY) ? 'test' : 'live';
}

/** Loaded on first use: the package is large, and most starts never need it. */
const stripeOf = perContext(async ({ config }): Promise<Stripe> => {
  if (!config.STRIPE_SECRET_KEY) {
    throw new AppError('conflict', 'Card payment is not set up on this site.');
  }
  const { default: Stripe } = await import('stripe');
  const { hostname, port, protocol } = new URL(config.STRIPE_BASE_URL);
  const isPlain = protocol === 'http:';
  return new Stripe(config.STRIPE_SECRET_KEY, {
    host: hostname,
    port: port || (isPlain ? 80 : 443),
    protocol: isPlain ? 'http' : 'https',
    timeout: config.STRIPE_TIMEOUT_SECONDS * SECOND,
    maxNetworkRetries: 1,
    telemetry: false,
  });
});

/** Stripe gave no clear answer, so what was asked of it may or may not have happened. */
export class StripeSilent extends AppError {
  constructor() {
    super('unavailable', 'Stripe did not answer. Please try again in a few minutes.');
  }
}

/** Every failure becomes an AppError. Stripe's own words for a bad key quote part of it. */
export async function askStripe<T>(
  context: Context,
  ask: (stripe: Stripe) => Promise<T>,
): Promise<T> {
  const stripe = await stripeOf(context);
  try {
    return await ask(stripe);
  } catch (error) {
    if (!(error instanceof stripe.errors.StripeError)) throw error;
    const { statusCode = 500, type, code, message } = error;
    context.log.warn({ statusCode, type, code }, 'a call to Stripe failed');
    if (statusCode === 401 || statusCode === 403) {
      throw new AppError('unavailable', 'Stripe did not accept this site’s STRIPE_SECRET_KEY.');
    }
    if (statusCode >= 500 || statusCode === 429) throw new StripeSilent();
    throw new AppError(statusCode === 404 ? 'not-found' : 'conflict', `Stripe refused: ${message}`);
  }
}
