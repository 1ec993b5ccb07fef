import { hash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { archiveLength, type Archive, type ArchiveFile } from '../../shared/archive.ts';
import { formatBytes } from '../../shared/amounts.ts';
import { AppError } from '../../shared/errors.ts';
import { NO_FILES } from '../../shared/gallery.ts';
import { requireBooking } from '../bookings/booking.ts';
import type { Context } from '../platform/context.ts';
import {
  filesOf,
  findUnreadable,
  readFile,
  unreadableError,
  type FileSet,
  type StoredFile,
} from './files.ts';
import { reportUnreadable } from './unreadable.ts';

const KEPT_SELECTIONS = 50;

/** A zip outlives the page that said what was left out, so it carries the list too. */
interface MissingList extends ArchiveFile {
  text: Buffer;
}

export interface ArchivePlan extends Archive<StoredFile | MissingList> {
  readable: StoredFile[];
  unreadable: StoredFile[];
  bytes: number;
  /** Changes whenever any byte of the zip would. */
  version: string;
}

function digestOf(value: unknown): string {
  return hash('sha256', JSON.stringify(value), 'base64url').slice(0, 22);
}

/** Gives a list of photos a name short enough for a link. */
export function saveSelection({ db }: Context, bookingId: string, photoIds: string[]): string {
  const id = digestOf(photoIds);
  db.transaction(() => {
    db.run(
      'INSERT OR REPLACE INTO download_selections VALUES (?, ?, ?)',
      id,
      bookingId,
      JSON.stringify(photoIds),
    );
    db.run(
      `DELETE FROM download_selections WHERE rowid IN (
         SELECT rowid FROM download_selections WHERE booking_id = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)`,
      bookingId,
      KEPT_SELECTIONS,
    );
  });
  return id;
}

export function requireSelection({ db }: Context, bookingId: string, id: string): string[] {
  const json = db.value<string>(
    'SELECT photo_ids FROM download_selections WHERE booking_id = ? AND id = ?',
    bookingId,
    id,
  );
  if (json) return JSON.parse(json);
  throw new AppError('not-found', 'This download has lapsed. Start it again from the gallery.');
}

function missingList(files: StoredFile[]): MissingList {
  const lines = [
    'These photos could not be read, so they are not in this zip. Your photographer has been told.',
    '',
    ...files.map(({ name }) => name),
  ];
  const text = Buffer.from(`${lines.join('\r\n')}\r\n`);
  return { name: 'MISSING PHOTOS.txt', text, bytes: text.length, crc32: crc32(text) };
}

function requireWithinCap({ config }: Context, files: StoredFile[]): void {
  const cap = config.MAX_DOWNLOAD_MB * 1e6;
  if (files.reduce((sum, { bytes }) => sum + bytes, 0) <= cap) return;
  const shown = formatBytes(cap).replace(' ', '');
  throw new AppError('too-large', `Too many or too large files (>${shown}). Try fewer at once.`);
}

/** Settles what a zip holds before a byte is sent, so that its length can be promised. */
export async function planArchive(
  context: Context,
  wanted: FileSet & { photoIds?: string[] | undefined },
  signal: AbortSignal,
): Promise<ArchivePlan> {
  const { date } = requireBooking(context, wanted.bookingId);
  const ids = wanted.photoIds && new Set(wanted.photoIds);
  const chosen = [...filesOf(context, wanted).values()].filter(
    ({ photo }) => ids?.has(photo.id) ?? true,
  );
  if (ids && chosen.length < ids.size) {
    throw new AppError('conflict', 'Some of those photos are no longer here. Reload the gallery.');
  }
  if (!chosen[0]) throw new AppError('invalid', NO_FILES);
  requireWithinCap(context, chosen);

  const unreadable = await findUnreadable(context, chosen, signal);
  if (unreadable.length === chosen.length) {
    throw unreadableError(chosen.length > 1 ? { name: 'These photos' } : chosen[0]);
  }
  const leftOut = new Set(unreadable);
  const readable = chosen.filter((file) => !leftOut.has(file));
  const files = unreadable.length > 0 ? [missingList(unreadable), ...readable] : readable;
  return {
    ...{ files, date, readable, unreadable },
    bytes: archiveLength(files),
    version: digestOf([date, files.map(({ name, bytes, crc32 }) => [name, bytes, crc32])]),
    async *read(file) {
      // As a range, since the zip checks each file's sum itself.
      const range = { start: 0, end: file.bytes - 1 };
      yield* 'text' in file ? [file.text] : readFile(context, file, signal, range);
    },
    onChanged(file) {
      if ('photo' in file) reportUnreadable(context, [file]);
    },
  };
}
