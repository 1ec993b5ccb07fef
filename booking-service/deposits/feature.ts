import type { Feature } from '../platform/feature.ts';
import { closeCheckout } from './checkouts.ts';
import { reconcile } from './reconcile.ts';
import { depositRoutes } from './routes.ts';
import { readRefunds } from './stripe-reversals.ts';

export const deposits: Feature = {
  routes: depositRoutes,
  jobs: {
    'booking-changed': {
      title: 'Updating a booking’s payments',
      lane: 'light',
      run: (context, { bookingId }) => reconcile(context, bookingId),
    },
    'close-checkout': {
      title: 'Closing a Stripe checkout',
      lane: 'light',
      maxAttempts: 10,
      run: (context, { sessionId }) => closeCheckout(context, sessionId),
    },
    'read-refunds': {
      title: 'Reading refunds from Stripe',
      lane: 'light',
      maxAttempts: 10,
      run: (context, { paymentIntent }) => readRefunds(context, paymentIntent),
    },
  },
};
