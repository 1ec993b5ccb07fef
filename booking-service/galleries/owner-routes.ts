import { requireByReference } from '../bookings/booking.ts';
import type { Context } from '../platform/context.ts';
import { sendCsv } from '../platform/csv.ts';
import type { Route } from '../platform/http.ts';
import { endLoans, lendToPortfolio } from './consent.ts';
import { deliverGallery, includeUnpicked, setLastDay, takeBackGallery } from './delivery.ts';
import { updateGallery } from './gallery.ts';
import { countDeliveredGalleries, deliveryOf } from './overview.ts';
import { markedPhotos } from './picks.ts';

const yesOrNo = (value: boolean): string => (value ? 'Yes' : 'No');

export function ownerRoutes(route: Route, context: Context): void {
  route('GET /api/admin/gallery-count', () => ({ galleries: countDeliveredGalleries(context) }));

  route('GET /api/admin/bookings/:reference/delivery', ({ params }) =>
    deliveryOf(context, requireByReference(context, params.reference)),
  );

  route('PATCH /api/admin/bookings/:reference/delivery', ({ params, input }) => {
    const { id } = requireByReference(context, params.reference);
    const { lastDay, pickLimit } = input;
    context.db.transaction(() => {
      if (lastDay !== undefined) setLastDay(context, id, lastDay);
      if (pickLimit !== undefined) updateGallery(context, id, { pickLimit });
    });
    return {};
  });

  route('DELETE /api/admin/bookings/:reference/delivery', ({ params }) => {
    takeBackGallery(context, requireByReference(context, params.reference).id);
    return {};
  });

  route('POST /api/admin/bookings/:reference/deliver', ({ params, input }) => {
    deliverGallery(context, requireByReference(context, params.reference), input);
    return {};
  });

  route('POST /api/admin/bookings/:reference/include-unpicked', ({ params }) => {
    includeUnpicked(context, requireByReference(context, params.reference).id);
    return {};
  });

  route('GET /api/admin/bookings/:reference/picks.csv', ({ params, response }) => {
    const { id, reference } = requireByReference(context, params.reference);
    const rows = markedPhotos(context, id).map(({ name, picked, favorite, consent, note }) => [
      name,
      ...[picked, favorite, consent].map(yesOrNo),
      note,
    ]);
    const headings = ['File', 'Sent as a pick', 'Favorite', 'Portfolio consent', 'Note'];
    return sendCsv(response, `picks-${reference}.csv`, headings, rows);
  });

  route('PUT /api/admin/bookings/:reference/portfolio/:photoId', async ({ params }) => {
    await lendToPortfolio(context, requireByReference(context, params.reference), params.photoId);
    return {};
  });

  route('DELETE /api/admin/bookings/:reference/portfolio/:photoId', ({ params }) => {
    endLoans(context, requireByReference(context, params.reference).id, params.photoId);
    return {};
  });
}
