import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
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
