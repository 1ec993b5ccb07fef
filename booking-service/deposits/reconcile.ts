import type { Context } from '../platform/context.ts';
import { closeStaleCheckouts } from './checkouts.ts';
import { reviewAccount } from './decisions.ts';

/** Follows any change to a booking's status, quote or ledger. It is safe to repeat. */
export function reconcile(context: Context, bookingId: string): void {
  context.db.transaction(() => {
    reviewAccount(context, bookingId);
    closeStaleCheckouts(context, bookingId);
  });
}
