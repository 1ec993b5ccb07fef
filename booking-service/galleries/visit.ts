import { addressOf } from '../../shared/address.ts';
import type { Level } from '../../shared/api/entry.ts';
import type { Visit } from '../../shared/api/galleries.ts';
import { requireBooking } from '../bookings/booking.ts';
import type { Context } from '../platform/context.ts';
import { downloadSizes, galleryOf, isOpen, updateGallery, type Gallery } from './gallery.ts';
import { FIRST_PHOTOS, manifestOf, type Manifest } from './manifest.ts';

/** Only the owner sees the photos of a gallery that is not open. */
export function visiblePhotos(context: Context, gallery: Gallery, level: Level): Manifest {
  return level === 'owner' || isOpen(gallery)
    ? manifestOf(context, gallery.bookingId, gallery.stage === 'proofing')
    : { photos: [], cover: null, bodies: {} };
}

/** What any holder of a key may know. The first look at delivered photos is noted for the owner. */
export function openVisit(context: Context, bookingId: string, level: Level): Visit {
  const booking = requireBooking(context, bookingId);
  const gallery = galleryOf(context, bookingId);
  const { photos, cover } = visiblePhotos(context, gallery, level);
  if (level !== 'owner' && isOpen(gallery) && gallery.openedAt === null) {
    updateGallery(context, bookingId, { openedAt: context.now() });
  }

  const rest = { part: 'rest', preview: level === 'owner' ? '' : undefined };
  return {
    level,
    booking: { ...booking, timeZone: context.config.TIME_ZONE },
    gallery: {
      state: gallery.state,
      count: photos.length,
      cover,
      lastDay: gallery.stage && gallery.lastDay,
      downloadSizes: cover ? downloadSizes(context, gallery) : [],
    },
    photos: photos.slice(0, FIRST_PHOTOS),
    ...(photos.length > FIRST_PHOTOS && {
      nextUrl: addressOf('GET /api/visits/:bookingId/photos', { bookingId }, rest),
    }),
    archiveUrl: addressOf('GET /api/visits/:bookingId/archive', { bookingId }),
  };
}
