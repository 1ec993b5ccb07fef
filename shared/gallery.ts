/** What the owner has shown. Proofs bear a watermark and cannot be downloaded. */
export const STAGES = ['proofing', 'final'] as const;
export type Stage = (typeof STAGES)[number];

/** A gallery is `preparing` until it is delivered, and `closed` once its last day has passed. */
export const GALLERY_STATES = ['preparing', ...STAGES, 'closed'] as const;
export type GalleryState = (typeof GALLERY_STATES)[number];

export const DOWNLOAD_SIZES = ['original', 'web'] as const;
export type DownloadSize = (typeof DOWNLOAD_SIZES)[number];

export const MAX_NOTE_LENGTH = 1000;
export const MAX_MESSAGE_LENGTH = 2000;

/** Phones crash on large blobs, so past this the service makes the zip, behind a plain link. */
export const MAX_BROWSER_ZIP_BYTES = 150_000_000;

export const NO_FILES = 'No files selected';
export const DOWNLOADS_HELD = 'Full-size downloads open once the balance is paid.';
export const NO_PROOF_DOWNLOADS = 'These are proofs. Downloads open with the finished photos.';

/** "Saturday, November 13, 2027". */
export const LONG_DATE: Intl.DateTimeFormatOptions = { dateStyle: 'full' };

/** The address of a visit that is already open. It holds no key. */
export function visitAddress(
  page: '/client-gallery' | '/client-portal',
  bookingId: string,
): string {
  return `${page}?visit=${bookingId}`;
}
