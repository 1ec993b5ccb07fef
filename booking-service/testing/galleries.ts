import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { crc32 } from 'node:zlib';
import { originalKey } from '../photos/keys.ts';
import { book } from './bookings.ts';
import { addPhotos } from './photos.ts';

/** Someone who has opened a link, a code or a reference. `opened` is what she was answered. */
export async function visit(service, code) {
  const caller = service.visitor();
  const { status, body } = await caller.post('/api/access', { code });
  if (status !== 200) throw new Error(body.error.message);
  return { ...caller, opened: body, path: `/api/visits/${body.booking.id}` };
}

/** A booking with photos. With `stage: null` they are left undelivered. */
export async function deliveredGallery(
  service,
  countOrNames = 3,
  { stage = 'final', photo = {}, ...details } = {},
) {
  const booking = await book(service, { status: 'confirmed', ...details });
  const photos = await addPhotos(service, booking.reference, countOrNames, photo);
  const owner = await service.owner();
  const admin = `/api/admin/bookings/${booking.reference}`;
  if (stage) await owner.post(`${admin}/deliver`, { stage });
  return { booking, photos, owner, admin };
}

/** More rows like one photo's, with no files behind them: enough for a listing. */
export function listCopies({ context: { db } }, photo, count) {
  db.transaction(() => {
    for (let index = 0; index < count; index += 1) {
      db.run(
        `INSERT INTO photos (id, booking_id, name, sort_name, created_at, version, state, format, width,
           height, bytes, crc32, sha256, thumbhash, previews)
         SELECT @id, booking_id, @name, @name, created_at, @id, state, format, width, height, bytes,
           crc32, @id, thumbhash, previews FROM photos WHERE id = @of`,
        {
          of: photo.id,
          id: hash('sha1', `${photo.id}${index}`).slice(0, 16),
          name: `shoot-${String(index + 1).padStart(4, '0')}.jpg`,
        },
      );
    }
  });
}

/** Swaps the originals for runs of zeros, which take no room on a disk. */
export async function inflate(service, photos, bytes) {
  const file = path.join(service.dataDir, `zeros-${bytes}`);
  fs.writeFileSync(file, '');
  fs.truncateSync(file, bytes);
  const checksum = crc32(Buffer.alloc(bytes));
  for (const photo of photos) {
    await service.context.store.adopt(originalKey(photo), file);
    service.context.db.run(
      'UPDATE photos SET bytes = ?, crc32 = ? WHERE id = ?',
      bytes,
      checksum,
      photo.id,
    );
  }
}

export const bytesOf = async (response) => Buffer.from(await response.arrayBuffer());

/** The SHA-1 of a stored original, to compare with what `openZip` finds. */
export async function digestOf(service, photo) {
  return hash('sha1', await service.context.store.read(originalKey(photo)));
}

const LIST_MEMBERS = `
import hashlib, json, sys, zipfile
with zipfile.ZipFile(sys.argv[1]) as archive:
    print(json.dumps([[member.filename, hashlib.sha1(archive.read(member)).hexdigest()] for member in archive.infolist()]))
`;

/** Has `unzip` test a zip, and Python read it. Answers with the SHA-1 of each member, by name. */
export function openZip(file) {
  execFileSync('unzip', ['-tqq', file]);
  return new Map(
    JSON.parse(execFileSync('python3', ['-c', LIST_MEMBERS, file], { encoding: 'utf8' })),
  );
}

export function openZipBytes(service, bytes) {
  const file = path.join(service.dataDir, 'download.zip');
  fs.writeFileSync(file, bytes);
  return openZip(file);
}
