import { createHash } from 'node:crypto';
import fs from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import type { Receipt } from '../../shared/photo.ts';
import { HOUR } from '../../shared/time.ts';
import { requireBooking } from '../bookings/booking.ts';
import { inspectImage, type Image } from '../images/inspect.ts';
import { withoutLocation } from '../images/location.ts';
import type { Context } from '../platform/context.ts';
import { cancelJob, enqueue } from '../platform/jobs.ts';
import { randomId } from '../platform/random.ts';
import { keepAtHand } from './files.ts';
import { originalKey } from './keys.ts';
import { queuePreviews } from './previews.ts';

interface Digest {
  bytes: number;
  crc32: number;
  sha256: string;
}

/** Reads into one buffer: a stream's many would bring on a full garbage collection every few photos. */
async function digest(file: string): Promise<Digest> {
  await using handle = await fs.open(file);
  const buffer = Buffer.allocUnsafe(512 * 1024);
  const hash = createHash('sha256');
  let [bytes, checksum] = [0, 0];
  for (;;) {
    const chunk = buffer.subarray(0, (await handle.read(buffer)).bytesRead);
    if (chunk.length === 0) return { bytes, crc32: checksum, sha256: hash.digest('hex') };
    hash.update(chunk);
    checksum = crc32(chunk, checksum);
    bytes += chunk.length;
  }
}

function sortName(name: string): string {
  return name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, '0'));
}

/** A copy that failed does not count, so that sending it again gives it another chance. */
function findDuplicate({ db }: Context, bookingId: string, sha256: string): Receipt | undefined {
  return db.get(
    "SELECT 'duplicate' AS outcome, id FROM photos WHERE booking_id = ? AND sha256 = ? AND state != 'failed'",
    bookingId,
    sha256,
  );
}

/** Two cameras can give one name to different frames; those differ in their capture times. */
function findNamesake(
  { db }: Context,
  bookingId: string,
  name: string,
  takenAt: number | null,
): string | null {
  const earlier = db.all<{ id: string; name: string }>(
    `SELECT id, name FROM photos WHERE booking_id = ? AND sort_name = ? AND state != 'failed'
     AND coalesce(abs(taken_at - ?), 0) < 1000 ORDER BY rowid`,
    bookingId,
    sortName(name),
    takenAt,
  );
  return earlier.find((photo) => photo.name.toLowerCase() === name.toLowerCase())?.id ?? null;
}

/** Stores a local file as one of a booking's photos, without its location, and queues its previews. */
export async function addPhoto(
  context: Context,
  bookingId: string,
  file: string,
  name: string,
  { image, stamp = null }: { image?: Image; stamp?: string | null } = {},
): Promise<Receipt> {
  const { db, store, now } = context;
  const { format, width, height } = image ?? (await inspectImage(file, name));

  return withoutLocation(context, file, name, async (cleanFile, { takenAt }) => {
    const sums = await digest(cleanFile);
    const known = findDuplicate(context, bookingId, sums.sha256);
    if (known) return known;

    // Should the row never be written, as after a crash, this job takes the file away again.
    const stored = { bookingId, version: randomId(), format };
    enqueue(context, 'free-photo-files', stored, { key: stored.version, runAt: now() + HOUR });
    await store.adopt(originalKey(stored), cleanFile);
    await keepAtHand(context, stored, cleanFile);

    return db.transaction(() => {
      requireBooking(context, bookingId);
      const raced = findDuplicate(context, bookingId, sums.sha256);
      if (raced) {
        enqueue(context, 'free-photo-files', stored, { key: stored.version });
        return raced;
      }

      const id = randomId();
      db.run('DELETE FROM photos WHERE booking_id = ? AND sha256 = ?', bookingId, sums.sha256);
      db.run(
        `INSERT INTO photos (id, booking_id, name, sort_name, namesake_id, created_at, version,
           format, width, height, bytes, crc32, sha256, stamp, taken_at)
         VALUES (@id, @bookingId, @name, @sortName, @namesakeId, @createdAt, @version,
           @format, @width, @height, @bytes, @crc32, @sha256, @stamp, @takenAt)`,
        {
          ...stored,
          ...sums,
          id,
          name,
          width,
          height,
          stamp,
          takenAt,
          sortName: sortName(name),
          namesakeId: findNamesake(context, bookingId, name, takenAt),
          createdAt: now(),
        },
      );
      cancelJob(context, 'free-photo-files', stored.version);
      queuePreviews(context, stored.version);
      return { outcome: 'added', id };
    });
  });
}
