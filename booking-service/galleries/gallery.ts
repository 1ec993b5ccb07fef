import { AppError } from '../../shared/errors.ts';
import {
  DOWNLOADS_HELD,
  NO_PROOF_DOWNLOADS,
  type DownloadSize,
  type GalleryState,
  type Stage,
} from '../../shared/gallery.ts';
import { areDownloadsHeld } from '../deposits/account.ts';
import type { Context } from '../platform/context.ts';

export interface Gallery {
  bookingId: string;
  state: GalleryState;
  stage: Stage | null;
  deliveredAt: number | null;
  openedAt: number | null;
  downloadedAt: number | null;
  lastDay: string | null;
  closesAt: number | null;
  pickLimit: number | null;
  picksSentAt: number | null;
}

type Stored = Omit<Gallery, 'bookingId' | 'state'>;

const UNTOUCHED: Stored = {
  stage: null,
  deliveredAt: null,
  openedAt: null,
  downloadedAt: null,
  lastDay: null,
  closesAt: null,
  pickLimit: null,
  picksSentAt: null,
};

/** Every booking has one. It gets a row when something about it is first set. */
export function galleryOf({ db, now }: Context, bookingId: string): Gallery {
  const stored =
    db.get<Stored>(
      `SELECT stage, delivered_at AS deliveredAt, opened_at AS openedAt, downloaded_at AS downloadedAt,
         last_day AS lastDay, closes_at AS closesAt, pick_limit AS pickLimit, picks_sent_at AS picksSentAt
       FROM galleries WHERE booking_id = ?`,
      bookingId,
    ) ?? UNTOUCHED;
  const isPast = stored.closesAt !== null && now() >= stored.closesAt;
  return {
    ...stored,
    bookingId,
    state: stored.stage ? (isPast ? 'closed' : stored.stage) : 'preparing',
  };
}

export function updateGallery(context: Context, bookingId: string, changes: Partial<Stored>): void {
  context.db.run(
    `INSERT OR REPLACE INTO galleries VALUES (@bookingId, @stage, @deliveredAt, @openedAt,
       @downloadedAt, @lastDay, @closesAt, @pickLimit, @picksSentAt)`,
    { ...galleryOf(context, bookingId), ...changes },
  );
}

export function isOpen({ state }: Gallery): boolean {
  return state === 'proofing' || state === 'final';
}

export function requireOpen(gallery: Gallery): Gallery {
  if (isOpen(gallery)) return gallery;
  throw gallery.state === 'closed'
    ? new AppError('forbidden', 'This gallery has closed. Get in touch to have it opened again.')
    : new AppError('not-found', 'No images yet for this gallery.');
}

/** The sizes in which a client may download it, once it is open. */
export function downloadSizes(context: Context, gallery: Gallery): DownloadSize[] {
  if (gallery.stage === 'proofing') return [];
  return areDownloadsHeld(context, gallery.bookingId) ? ['web'] : ['original', 'web'];
}

export function requireDownloadable(context: Context, gallery: Gallery, size: DownloadSize): void {
  const sizes = downloadSizes(context, requireOpen(gallery));
  if (sizes.includes(size)) return;
  throw new AppError('forbidden', sizes.length > 0 ? DOWNLOADS_HELD : NO_PROOF_DOWNLOADS);
}
