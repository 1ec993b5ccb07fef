import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { RECEIPT_HEADER } from '../../shared/photo.ts';
import { requireByReference } from '../bookings/booking.ts';
import { exiftool } from '../images/exiftool.ts';
import { sharp } from '../images/sharp.ts';
import { originalKey, ORIGINALS, previewKey, PREVIEWS } from '../photos/keys.ts';
import { getPhoto } from '../photos/photos.ts';
import { book } from './bookings.ts';

let made = 0;

async function inFile(bytes, work) {
  await using folder = await fs.mkdtempDisposable(path.join(os.tmpdir(), 'longleaf-photo-'));
  const file = path.join(folder.path, 'photo');
  await fs.writeFile(file, bytes);
  return await work(file);
}

/** A real picture, different at each call. `takenAt` is as EXIF has it: "2027:11:13 16:00:00". */
export async function makePhoto({
  width = 600,
  height = 400,
  format = 'jpeg',
  takenAt = undefined,
  gps = false,
  orientation = undefined,
} = {}) {
  made += 1;
  const hue = (made * 47) % 360;
  const scene = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 90 60" preserveAspectRatio="none">
    <rect width="90" height="60" fill="hsl(${hue} 35% 72%)"/>
    <circle cx="${15 + ((made * 13) % 60)}" cy="18" r="7" fill="#fff4d6"/>
    <path d="M0 45 25 30 48 44 70 34 90 46V60H0Z" fill="hsl(${hue} 30% 30%)"/>
  </svg>`;
  const picture = sharp(Buffer.from(scene))
    .removeAlpha()
    .withExif({
      IFD0: { Copyright: 'Longleaf Portraits', ImageDescription: `Frame ${made}` },
      ...(takenAt && { IFD2: { DateTimeOriginal: takenAt } }),
      ...(gps && {
        IFD3: {
          GPSLatitudeRef: 'N',
          GPSLatitude: '35/1 46/1 47/1',
          GPSLongitudeRef: 'W',
          GPSLongitude: '78/1 38/1 18/1',
        },
      }),
    });
  if (orientation) picture.withMetadata({ orientation });
  return picture.toFormat(format).toBuffer();
}

/** A small JPEG whose header claims another size. */
export async function claiming(width, height) {
  const jpeg = await sharp(await makePhoto())
    .jpeg()
    .toBuffer();
  const frame = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
  jpeg.writeUInt16BE(height, frame + 5);
  jpeg.writeUInt16BE(width, frame + 7);
  return jpeg;
}

/** The same file with more metadata, written by ExifTool. */
export function withTags(bytes, tags) {
  return inFile(bytes, async (file) => {
    await (await exiftool()).write(file, tags, { writeArgs: ['-overwrite_original'] });
    return fs.readFile(file);
  });
}

/** All that ExifTool finds, in embedded images too, keyed "Group:Tag", with a hash of the pixels. */
export function readTags(bytes) {
  const readArgs = ['-a', '-n', '-ee', '-G3:1', '-all', '-ImageDataHash'];
  return inFile(bytes, async (file) => (await exiftool()).readRaw(file, { readArgs }));
}

const TUS = { 'tus-resumable': '1.0.0' };

async function answerOf(response) {
  const text = await response.text();
  return {
    status: response.status,
    url: response.headers.get('location'),
    offset: Number(response.headers.get('upload-offset')),
    receipt: JSON.parse(response.headers.get(RECEIPT_HEADER)),
    error: text.startsWith('{') ? JSON.parse(text).error : undefined,
  };
}

/** The steps of tus, one at a time. */
export const tus = {
  create(owner, metadata, length, endpoint = '/api/admin/uploads') {
    const pairs = Object.entries(metadata).map(
      ([key, value]) => `${key} ${Buffer.from(value).toString('base64')}`,
    );
    const headers = { ...TUS, 'upload-length': String(length), 'upload-metadata': pairs.join(',') };
    return owner.request(endpoint, { method: 'POST', headers }).then(answerOf);
  },
  send(owner, url, body, offset = 0) {
    const headers = {
      ...TUS,
      'upload-offset': String(offset),
      'content-type': 'application/offset+octet-stream',
    };
    return owner.request(url, { method: 'PATCH', headers, body }).then(answerOf);
  },
  ask: (owner, url) => owner.request(url, { method: 'HEAD', headers: TUS }).then(answerOf),
  cancel: (owner, url) => owner.request(url, { method: 'DELETE', headers: TUS }).then(answerOf),
};

/** Answers with `status`, and `receipt` or `error`. Previews follow at `service.settle()`. */
export async function upload(owner, reference, filename, bytes) {
  const created = await tus.create(owner, { reference, filename }, bytes.length);
  return created.error ? created : tus.send(owner, created.url, bytes);
}

/** Uploads so many photos, or one for each name, and answers with them once they are ready. */
export async function addPhotos(service, reference, countOrNames, options = {}) {
  const owner = await service.owner();
  const names = Array.isArray(countOrNames)
    ? countOrNames
    : Array.from({ length: countOrNames }, (_, index) => `IMG_${index + 1}.jpg`);
  const ids = [];
  for (const name of names) {
    const { receipt, error } = await upload(owner, reference, name, await makePhoto(options));
    if (error) throw new Error(error.message);
    ids.push(receipt.id);
  }
  await service.settle();
  const booking = requireByReference(service.context, reference);
  return ids.map((id) => getPhoto(service.context, booking.id, id));
}

/** Uploads a re-edit and lets it take the photo's place. */
export async function replacePhoto(service, reference, photo) {
  const [edit] = await addPhotos(service, reference, [photo.name]);
  const owner = await service.owner();
  await owner.post(`/api/admin/bookings/${reference}/photos/re-edits`, {
    ids: [edit.id],
    choice: 'replace',
  });
  await service.settle();
  return getPhoto(service.context, photo.bookingId, photo.id);
}

/** A booking, its signed-in owner, and short ways to send and list its photos. */
export async function shoot(service) {
  const booking = await book(service);
  const owner = await service.owner();
  const address = `/api/admin/bookings/${booking.reference}/photos`;
  const listing = async () => (await owner.get(address)).body;
  return {
    service,
    booking,
    owner,
    address,
    listing,
    names: async () => (await listing()).photos.map((photo) => photo.name),
    send: (name, bytes) => upload(owner, booking.reference, name, bytes),
    /** Uploads one file, and answers with the photo and what the store holds of it. */
    async keep(name, bytes) {
      const { receipt, error } = await upload(owner, booking.reference, name, bytes);
      if (error) throw new Error(error.message);
      await service.settle();
      const { store } = service.context;
      const photo = getPhoto(service.context, booking.id, receipt.id);
      const previews = await Promise.all(
        photo.previews.map((size) => store.read(previewKey(photo, size))),
      );
      return { photo, previews, original: await store.read(originalKey(photo)) };
    },
  };
}

/** The keys of every client photo's files. */
export async function storedKeys({ context }) {
  const keys = await Promise.all(
    [ORIGINALS, PREVIEWS].map((folder) => Array.fromAsync(context.store.list(folder))),
  );
  return keys.flat().sort();
}

export function keysOf(photos) {
  return photos
    .flatMap((photo) => [
      originalKey(photo),
      ...photo.previews.map((size) => previewKey(photo, size)),
    ])
    .sort();
}

/** The files of unfinished uploads and of work under way. */
export async function looseFiles({ context }) {
  const folders = '{uploads,scratch,media/.partial}/*';
  return Array.fromAsync(fs.glob(folders, { cwd: context.config.DATA_DIR }));
}

/** The names of the tags in a reading that tell of a place. */
export function locationTags(tags) {
  return Object.keys(tags).filter((key) =>
    /GPS|(?<!Subject)Location|:(City|State|Country)/.test(key),
  );
}

export function tagIn(tags, name) {
  return Object.entries(tags).find(([key]) => key.endsWith(`:${name}`))?.[1];
}
