import type { Mark, Picks } from '../../shared/api/galleries.ts';
import { AppError } from '../../shared/errors.ts';
import { countOf } from '../../shared/amounts.ts';
import { HOUR } from '../../shared/time.ts';
import { requireKeys } from '../access/keys.ts';
import { requireBooking } from '../bookings/booking.ts';
import { recordHistory } from '../bookings/history.ts';
import { GALLERY_ORDER, getPhoto } from '../photos/photos.ts';
import type { Context } from '../platform/context.ts';
import { recordRevocation } from '../platform/revocations.ts';
import { spend, type Limit } from '../platform/throttle.ts';
import { endLoans, hasConsent } from './consent.ts';
import { galleryOf, isOpen, requireOpen, updateGallery, type Gallery } from './gallery.ts';
import { mailPicks } from './letters.ts';

/** Each sending mails the owner. */
const SENDINGS: Limit = { name: 'picks', max: 5, window: HOUR };

export interface MarkedPhoto extends Mark {
  id: string;
  name: string;
  picked: boolean;
}

type Row = Record<'id' | 'name' | 'note', string> &
  Record<'favorite' | 'picked' | 'consent', number>;

function selectMarked({ db }: Context, where: string, id: string): MarkedPhoto[] {
  return db
    .all<Row>(
      `SELECT id, name, favorite, picked, note, consent
       FROM photos JOIN photo_marks ON photo_id = id
       WHERE ${where} AND (favorite OR picked OR consent OR note != '') ${GALLERY_ORDER}`,
      id,
    )
    .map((row) => ({
      ...row,
      favorite: !!row.favorite,
      picked: !!row.picked,
      consent: !!row.consent,
    }));
}

/** In gallery order. */
export function markedPhotos(context: Context, bookingId: string): MarkedPhoto[] {
  return selectMarked(context, 'photo_marks.booking_id = ?', bookingId);
}

/** Only those that are in the gallery as the client sees it now. */
function marksOnShow(context: Context, gallery: Gallery): MarkedPhoto[] {
  if (!isOpen(gallery)) return [];
  const shown = gallery.stage === 'proofing' ? 'true' : 'NOT is_passed_over';
  return selectMarked(context, `photo_marks.booking_id = ? AND ${shown}`, gallery.bookingId);
}

export function picksOf(context: Context, bookingId: string): Picks {
  const gallery = galleryOf(context, bookingId);
  const marked = marksOnShow(context, gallery);
  return {
    marks: Object.fromEntries(marked.map((photo) => [photo.id, photo])),
    limit: gallery.pickLimit,
    sent: marked.filter(({ picked }) => picked).map(({ id }) => id),
    hasConsent: hasConsent(context, bookingId),
    shareLink: requireKeys(context, bookingId).shareLink,
  };
}

/** Changes only what is given, so two devices do not undo each other. */
export function markPhoto(
  context: Context,
  { bookingId, photoId }: { bookingId: string; photoId: string },
  changes: Partial<Mark>,
): Mark {
  return context.db.transaction(() => {
    requireOpen(galleryOf(context, bookingId));
    const photo = getPhoto(context, bookingId, photoId);
    if (photo?.state !== 'ready') {
      throw new AppError('not-found', 'That photo is no longer in this gallery.');
    }
    const [before = { favorite: false, note: '', consent: false }] = selectMarked(
      context,
      'photo_id = ?',
      photoId,
    );
    const { favorite, note, consent } = { ...before, ...changes };
    context.db.run(
      `INSERT INTO photo_marks (photo_id, booking_id, favorite, note, consent) VALUES (?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE
       SET favorite = excluded.favorite, note = excluded.note, consent = excluded.consent`,
      photoId,
      bookingId,
      Number(favorite),
      note,
      Number(consent),
    );
    if (consent !== before.consent) {
      const verb = consent ? 'Gave' : 'Withdrew';
      recordHistory(context, bookingId, 'client', `${verb} consent to show ${photo.name}`);
    }
    if (before.consent && !consent) {
      endLoans(context, bookingId, photoId);
      recordRevocation(context, 'consent', photoId);
    }
    return { favorite, note, consent };
  });
}

/** She may shortlist any number of favorites. The limit applies when they are sent. */
export function sendPicks(context: Context, bookingId: string): void {
  context.db.transaction(() => {
    const gallery = requireOpen(galleryOf(context, bookingId));
    const { pickLimit } = gallery;
    const marked = marksOnShow(context, gallery);
    const names = marked.filter(({ favorite }) => favorite).map(({ name }) => name);
    if (names.length === 0) throw new AppError('invalid', 'Tap the heart on a photo first.');
    if (pickLimit && names.length > pickLimit) {
      const limit = countOf(pickLimit, 'pick');
      const extra = countOf(names.length - pickLimit, 'favorite');
      throw new AppError('invalid', `Your session includes ${limit}. Please remove ${extra}.`);
    }
    if (marked.every(({ favorite, picked }) => favorite === picked)) return;
    if (!spend(context, SENDINGS, bookingId)) {
      throw new AppError(
        'too-many',
        'Your favorites are saved. You can send them again in an hour.',
      );
    }

    const ids = JSON.stringify(marked.filter(({ favorite }) => favorite).map(({ id }) => id));
    const chosen = '(SELECT value FROM json_each(?))';
    const setPicks = `UPDATE photo_marks SET picked = photo_id IN ${chosen} WHERE booking_id = ?`;
    const passOver = `UPDATE photos SET is_passed_over = id NOT IN ${chosen} WHERE booking_id = ?`;
    context.db.run(setPicks, ids, bookingId);
    if (gallery.stage === 'proofing') context.db.run(passOver, ids, bookingId);
    updateGallery(context, bookingId, { picksSentAt: context.now() });
    recordHistory(context, bookingId, 'client', `Sent ${countOf(names.length, 'pick')}`);
    mailPicks(context, requireBooking(context, bookingId), names);
  });
}
