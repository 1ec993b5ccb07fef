import { AppError } from '../../shared/errors.ts';
import type { Due } from '../../shared/payments.ts';
import { DAY } from '../../shared/time.ts';
import { getBooking } from '../bookings/booking.ts';
import type { Context } from '../platform/context.ts';
import { enqueue } from '../platform/jobs.ts';
import { accountOf } from './account.ts';
import { raiseDecision } from './decisions.ts';
import { askStripe } from './stripe.ts';

declare module '../platform/jobs.ts' {
  interface JobPayloads {
    'close-checkout': { sessionId: string };
  }
}

/** A bank debit takes days. After this long with no word, the client may pay again. */
const LONGEST_PROCESSING = 14 * DAY;

/** A checkout only moves forward through these, so a late or repeated event cannot undo a newer one. */
const STATES = ['open', 'closing', 'closed', 'processing', 'failed', 'paid'] as const;
type State = (typeof STATES)[number];

export interface Checkout extends Due {
  sessionId: string;
  bookingId: string;
  quoteTotal: number;
  url: string;
  expiresAt: number;
  state: State;
}

const SELECT = `SELECT session_id AS sessionId, booking_id AS bookingId, purpose, cents,
  quote_total AS quoteTotal, url, expires_at AS expiresAt, state FROM checkouts`;

export function getCheckout({ db }: Context, sessionId: string): Checkout | undefined {
  return db.get(`${SELECT} WHERE session_id = ?`, sessionId);
}

/** Those that somebody could still pay. */
export function payableCheckouts({ db }: Context, bookingId: string): Checkout[] {
  return db.all(`${SELECT} WHERE booking_id = ? AND state IN ('open', 'closing')`, bookingId);
}

export function addCheckout(context: Context, checkout: Omit<Checkout, 'state'>): void {
  const { sessionId, expiresAt } = checkout;
  context.db.run(
    `INSERT INTO checkouts
     VALUES (@sessionId, @bookingId, @purpose, @cents, @quoteTotal, @url, @expiresAt, 'open')`,
    checkout,
  );
  enqueue(context, 'close-checkout', { sessionId }, { runAt: expiresAt });
}

/** Answers whether that was news. */
export function advanceCheckout(context: Context, sessionId: string, state: State): boolean {
  const checkout = getCheckout(context, sessionId);
  if (!checkout || STATES.indexOf(state) <= STATES.indexOf(checkout.state)) return false;
  context.db.run('UPDATE checkouts SET state = ? WHERE session_id = ?', state, sessionId);
  return true;
}

export function isProcessing({ db, now }: Context, bookingId: string): boolean {
  const sql =
    "SELECT 1 FROM checkouts WHERE booking_id = ? AND state = 'processing' AND expires_at > ?";
  return db.value(sql, bookingId, now() - LONGEST_PROCESSING) !== undefined;
}

/** Closes each open checkout that no longer asks for exactly what is due. */
export function closeStaleCheckouts(context: Context, bookingId: string): void {
  const booking = getBooking(context, bookingId);
  const account = booking && accountOf(context, booking);
  for (const { sessionId, cents, quoteTotal } of payableCheckouts(context, bookingId)) {
    if (cents === account?.due?.cents && quoteTotal === account.quote.sums?.total) continue;
    if (advanceCheckout(context, sessionId, 'closing'))
      enqueue(context, 'close-checkout', { sessionId });
  }
}

/** Has Stripe stop taking payment for a checkout, or learns that it is too late for that. */
export async function closeCheckout(context: Context, sessionId: string): Promise<void> {
  const checkout = getCheckout(context, sessionId);
  if (!checkout || !['open', 'closing', 'processing'].includes(checkout.state)) return;

  const session = await askStripe(context, async ({ checkout: { sessions } }) => {
    const found = await sessions.retrieve(sessionId);
    return found.status === 'open' ? sessions.expire(sessionId) : found;
  }).catch((error: unknown) => {
    // Test sessions are unknown to a live key.
    if (error instanceof AppError && error.code === 'not-found') return undefined;
    throw error;
  });

  context.db.transaction(() => {
    advanceCheckout(context, sessionId, session?.status === 'complete' ? 'processing' : 'closed');
    const isUnheard =
      session?.payment_status === 'paid' && getCheckout(context, sessionId)?.state === 'processing';
    if (isUnheard && context.now() >= checkout.expiresAt) {
      raiseDecision(context, checkout.bookingId, 'unheard', checkout.cents);
    }
  });
}
