import { AppError } from '../../shared/errors.ts';
import { requireBooking, requireByReference } from '../bookings/booking.ts';
import { tickStep } from '../content/checklist.ts';
import type { Context } from '../platform/context.ts';
import type { Route } from '../platform/http.ts';
import { acceptTerms } from './agreement.ts';
import { settleDecision } from './decisions.ts';
import { recordPayment, refundPayment, strikeOut } from './owner-entries.ts';
import { changeQuote, holdDownloads } from './quotes.ts';
import { paymentSettings, savePaymentSettings } from './settings.ts';
import { startCheckout } from './start-checkout.ts';
import { clientStatement, ownerStatement } from './statement.ts';
import { stripeMode } from './stripe.ts';
import { receiveWebhook } from './webhook.ts';

export function depositRoutes(route: Route, context: Context): void {
  route('GET /api/visits/:bookingId/payments', ({ params }) =>
    clientStatement(context, requireBooking(context, params.bookingId)),
  );

  route('POST /api/visits/:bookingId/agreement', ({ params, input, level }) => {
    if (level === 'owner') {
      throw new AppError(
        'forbidden',
        'You are signed in as the owner. Only the client can accept the terms.',
      );
    }
    acceptTerms(context, requireBooking(context, params.bookingId), input);
    return {};
  });

  route('POST /api/visits/:bookingId/checkout', async ({ params, input }) => ({
    url: await startCheckout(context, params.bookingId, input.cents),
  }));

  route('POST /api/webhooks/stripe', async ({ request }) => {
    await receiveWebhook(context, request.body, request.get('stripe-signature'));
    return {};
  });

  route('GET /api/admin/bookings/:reference/money', ({ params }) =>
    ownerStatement(context, requireByReference(context, params.reference)),
  );

  route('PUT /api/admin/bookings/:reference/quote', ({ params, input }) => {
    changeQuote(context, requireByReference(context, params.reference), input);
    return {};
  });

  route('PUT /api/admin/bookings/:reference/hold', ({ params, input }) => {
    holdDownloads(context, requireByReference(context, params.reference).id, input.holdsDownloads);
    return {};
  });

  route('POST /api/admin/bookings/:reference/payments', ({ params, input }) => {
    recordPayment(context, requireByReference(context, params.reference).id, input);
    return {};
  });

  route('POST /api/admin/payments/:id/refund', async ({ params, input }) => {
    await refundPayment(context, params.id, input);
    return {};
  });

  route('POST /api/admin/payments/:id/void', ({ params }) => {
    strikeOut(context, params.id);
    return {};
  });

  route('POST /api/admin/decisions/:id/settle', ({ params }) => {
    settleDecision(context, params.id);
    return {};
  });

  route('GET /api/admin/payment-settings', () => ({
    ...paymentSettings(context),
    stripe: stripeMode(context),
    webhookUrl: `${context.siteUrl}/api/webhooks/stripe`,
  }));

  route('PUT /api/admin/payment-settings', ({ input }) => {
    savePaymentSettings(context, input);
    tickStep(context, 'payment');
    return {};
  });
}
