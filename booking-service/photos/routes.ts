import { AppError } from '../../shared/errors.ts';
import { requireByReference } from '../bookings/booking.ts';
import { receiveUploads } from '../images/uploads.ts';
import type { Context } from '../platform/context.ts';
import type { Route } from '../platform/http.ts';
import { addPhoto } from './add-photo.ts';
import {
  chooseCover,
  isArranged,
  movePhotos,
  orderByCaptureTime,
  orderByName,
  requirePhoto,
} from './arrange.ts';
import { coverOf, listPhotos, removePhotos } from './photos.ts';
import { queuePreviews } from './previews.ts';
import { settleReEdits } from './re-edits.ts';

export function photosRoutes(route: Route, context: Context): void {
  function bookingIdOf({ reference }: { reference?: string | null }): string {
    if (!reference) throw new AppError('invalid', 'The upload needs a reference in its metadata.');
    return requireByReference(context, reference).id;
  }

  const serveUpload = receiveUploads(context, {
    path: '/api/admin/uploads',
    admit: bookingIdOf,
    receive: ({ file, name, image, metadata }) =>
      addPhoto(context, bookingIdOf(metadata), file, name, {
        image,
        stamp: metadata.stamp?.slice(0, 40),
      }),
  });
  route('ALL /api/admin/uploads', ({ request, response }) => serveUpload(request, response));
  route('ALL /api/admin/uploads/:id', ({ request, response }) => serveUpload(request, response));

  route('GET /api/admin/bookings/:reference/photos', ({ params }) => {
    const bookingId = bookingIdOf(params);
    const photos = listPhotos(context, bookingId);
    return {
      bookingId,
      coverId: coverOf(photos)?.id ?? null,
      isArranged: isArranged(context, bookingId),
      photos: photos.map((photo) => ({
        ...photo,
        widths: photo.previews.map(({ width }) => width),
      })),
    };
  });

  route('POST /api/admin/bookings/:reference/photos/remove', ({ params, input }) => ({
    removed: removePhotos(context, bookingIdOf(params), input.ids),
  }));

  route('POST /api/admin/bookings/:reference/photos/move', ({ params, input }) => {
    movePhotos(context, bookingIdOf(params), input.ids, input.before);
    return {};
  });

  route('PUT /api/admin/bookings/:reference/photos/order', ({ params, input }) => {
    (input.by === 'name' ? orderByName : orderByCaptureTime)(context, bookingIdOf(params));
    return {};
  });

  route('PUT /api/admin/bookings/:reference/photos/cover', ({ params, input }) => {
    chooseCover(context, bookingIdOf(params), input.id);
    return {};
  });

  route('POST /api/admin/bookings/:reference/photos/re-edits', ({ params, input }) => {
    settleReEdits(context, bookingIdOf(params), input.ids, input.choice);
    return {};
  });

  route('POST /api/admin/bookings/:reference/photos/retry', ({ params, input }) => {
    const photo = requirePhoto(context, bookingIdOf(params), input.id);
    if (photo.state === 'failed') queuePreviews(context, photo.version);
    return {};
  });
}
