import type { Booking } from '../../shared/booking.ts';
import { requireKeys } from '../access/keys.ts';
import { openingsFor } from '../calendar/openings.ts';
import { requireService } from '../calendar/services.ts';
import type { Context } from '../platform/context.ts';
import type { Route } from '../platform/http.ts';
import { getBooking, requireBooking, requireByReference } from './booking.ts';
import { cancelByClient, clientsView, moveByClient } from './by-client.ts';
import { deleteBooking, editBooking, enterBooking, replaceKeys } from './by-owner.ts';
import { bookingFeed, feedUrl, resetFeed } from './feed.ts';
import { historyOf } from './history.ts';
import { countBookings, listBookings } from './lists.ts';
import { offerOf, termsOf } from './offer.ts';
import { offerRainCheck, withdrawRainCheck } from './rain-check.ts';
import { requestBooking } from './request.ts';
import { askForLinks, resendLink } from './send-link.ts';

export function bookingRoutes(route: Route, context: Context): void {
  visitorRoutes(route, context);
  clientRoutes(route, context);
  ownerRoutes(route, context);
  feedRoutes(route, context);
}

function visitorRoutes(route: Route, context: Context): void {
  route('GET /api/offer', ({ input }) =>
    offerOf(termsOf(context, requireService(context, input.service), input)),
  );

  route('POST /api/bookings', ({ input, visitor }) => requestBooking(context, input, visitor()));

  route('POST /api/send-link', ({ input, visitor }) => {
    askForLinks(context, input.email, visitor());
    return {};
  });
}

function clientRoutes(route: Route, context: Context): void {
  route('GET /api/visits/:bookingId/booking', ({ params }) =>
    clientsView(context, requireBooking(context, params.bookingId)),
  );

  route('GET /api/visits/:bookingId/openings', ({ params, input }) =>
    openingsFor(context, requireBooking(context, params.bookingId), input),
  );

  route('POST /api/visits/:bookingId/move', ({ params, input }) =>
    clientsView(context, moveByClient(context, params.bookingId, input)),
  );

  route('POST /api/visits/:bookingId/cancel', ({ params }) =>
    clientsView(context, cancelByClient(context, params.bookingId)),
  );
}

function ownerRoutes(route: Route, context: Context): void {
  const named = ({ reference }: { reference: string }): Booking =>
    requireByReference(context, reference);

  route('GET /api/admin/bookings', ({ input }) => listBookings(context, input));

  route('GET /api/admin/booking-counts', () => countBookings(context));

  route('POST /api/admin/bookings', ({ input }) => enterBooking(context, input));

  route('GET /api/admin/bookings/:reference', ({ params }) => {
    const booking = getBooking(context, params.reference) ?? named(params);
    return {
      booking,
      keys: requireKeys(context, booking.id),
      history: historyOf(context, booking.id),
    };
  });

  route('PATCH /api/admin/bookings/:reference', ({ params, input }) =>
    editBooking(context, params.reference, input),
  );

  route('DELETE /api/admin/bookings/:reference', ({ params }) => {
    deleteBooking(context, named(params));
    return {};
  });

  route('GET /api/admin/bookings/:reference/openings', ({ params, input }) =>
    openingsFor(context, named(params), input),
  );

  route('POST /api/admin/bookings/:reference/rain-check', ({ params, input }) => {
    offerRainCheck(context, named(params), input.message);
    return {};
  });

  route('DELETE /api/admin/bookings/:reference/rain-check', ({ params }) => {
    withdrawRainCheck(context, named(params));
    return {};
  });

  route('POST /api/admin/bookings/:reference/reset-access', ({ params }) => {
    replaceKeys(context, named(params));
    return {};
  });

  route('POST /api/admin/bookings/:reference/send-link', ({ params }) => {
    resendLink(context, named(params));
    return {};
  });
}

function feedRoutes(route: Route, context: Context): void {
  route('GET /api/admin/booking-feed', () => ({ url: feedUrl(context) }));

  route('POST /api/admin/booking-feed/reset', () => {
    resetFeed(context);
    return {};
  });

  route('GET /api/feed/:token/bookings.ics', ({ params, response }) => {
    const feed = bookingFeed(context, params.token);
    response.type('text/calendar').send(feed);
  });
}
