import type { Delivery } from '../../shared/api/galleries.ts';
import { DAY } from '../../shared/time.ts';
import type { Booking } from '../bookings/booking.ts';
import { areDownloadsHeld } from '../deposits/account.ts';
import { canSend } from '../mail/outbox.ts';
import { getPhoto } from '../photos/photos.ts';
import type { Context } from '../platform/context.ts';
import { isOnShow } from './consent.ts';
import { countPhotos } from './delivery.ts';
import { withoutExtension } from './file-names.ts';
import { galleryOf, type Gallery } from './gallery.ts';
import { photoUrl } from './manifest.ts';
import { markedPhotos, type MarkedPhoto } from './picks.ts';
import { unreadableNames } from './unreadable.ts';

/** A session older than this with no gallery was handed over some other way. */
const OWED_FOR = 120 * DAY;

export interface Waiting {
  reference: string;
  name: string;
  date: string;
}

export function countDeliveredGalleries({ db }: Context): number {
  return db.value('SELECT count(*) FROM galleries WHERE stage IS NOT NULL') ?? 0;
}

/** Sessions that are over, for which nothing has been delivered. Oldest first. */
export function galleriesOwed({ db, now }: Context): Waiting[] {
  return db.all(
    `SELECT reference, name, date FROM bookings LEFT JOIN galleries ON booking_id = id
     WHERE status IN ('confirmed', 'finished') AND start_at BETWEEN @since AND @now
       AND start_at + minutes * 60000 <= @now AND stage IS NULL AND email != ''
       AND rain_check_at IS NULL
     ORDER BY start_at`,
    { now: now(), since: now() - OWED_FOR },
  );
}

/** Proofs from which the client has chosen, and that are not yet final. Oldest first. */
export function picksWaiting({ db }: Context): Waiting[] {
  return db.all(
    `SELECT reference, name, date FROM galleries JOIN bookings ON id = booking_id
     WHERE stage = 'proofing' AND picks_sent_at IS NOT NULL ORDER BY picks_sent_at`,
  );
}

/** All that the gallery holds on a client, for her export. */
export function galleryRecord(
  context: Context,
  bookingId: string,
): Gallery & { marks: MarkedPhoto[] } {
  return { ...galleryOf(context, bookingId), marks: markedPhotos(context, bookingId) };
}

/** What she sent, or until then her favorites. With no extensions, it finds the RAW files too. */
function pickList(marked: MarkedPhoto[], { picksSentAt }: Gallery): string {
  const picks = marked.filter((photo) => (picksSentAt === null ? photo.favorite : photo.picked));
  return [...new Set(picks.map(({ name }) => withoutExtension(name)))].join(', ');
}

export function deliveryOf(context: Context, { id, email }: Booking): Delivery {
  const gallery = galleryOf(context, id);
  const marked = markedPhotos(context, id);
  const thumbnailOf = (photoId: string): string => {
    const photo = getPhoto(context, id, photoId);
    return photo?.previews[0] ? photoUrl(photo, photo.previews[0].width) : '';
  };
  return {
    ...gallery,
    email,
    counts: countPhotos(context, id),
    areDownloadsHeld: areDownloadsHeld(context, id),
    canMail: canSend(context),
    timeZone: context.config.TIME_ZONE,
    pickList: pickList(marked, gallery),
    marked: marked.map((photo) => ({
      ...photo,
      thumbnailUrl: thumbnailOf(photo.id),
      inPortfolio: photo.consent && isOnShow(context, photo.id),
    })),
    unreadable: unreadableNames(context, id),
  };
}
