import { linkSync, mkdirSync } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { requireKeys } from '../../booking-service/access/keys.ts';
import { requireByReference } from '../../booking-service/bookings/booking.ts';
import { originalKey, previewKey } from '../../booking-service/photos/keys.ts';
import { listPhotos } from '../../booking-service/photos/photos.ts';
import { randomId } from '../../booking-service/platform/random.ts';
import type { Visit } from '../../shared/api/galleries.ts';
import { addDays } from '../../shared/time.ts';
import { exchange } from './exchange.ts';
import { photosOf, SHOOT } from './photos.ts';
import { mainSite, type Site } from './site.ts';
import { shared, until } from './workspace.ts';

/** As many as the upload tool sends at once. */
const UPLOADS_AT_ONCE = 3;

export interface Gallery {
  site: Site;
  bookingId: string;
  link: string;
  /** The client's, as opening her link gave them. */
  cookie: string;
  visit: Visit;
}

/** Reading a shoot afresh for each round would take time from the service. */
const contents = new LRUCache<string, Buffer>({
  max: SHOOT.count,
  fetchMethod: (file) => fs.readFile(file),
});

let sessions = 0;

/** Enters a past session, and answers with its reference. */
export async function newSession({ owner }: Site): Promise<string> {
  const { reference } = await owner.call('POST /api/admin/bookings', {
    serviceId: 'portraits',
    date: addDays('2026-01-01', sessions++),
    time: '16:00',
    details: { name: 'Maya Okafor', email: 'maya@example.com', phone: '1', location: 'Studio' },
  });
  return reference;
}

/** The two requests of tus, made barely: the sender's work would be done on another machine. */
async function send({ url, owner }: Site, reference: string, file: string): Promise<void> {
  const [bytes, name] = [await contents.forceFetch(file), path.basename(file)];
  const headers = { Cookie: owner.cookie, 'Tus-Resumable': '1.0.0' };
  const created = await exchange(`${url}/api/admin/uploads`, 'POST', {
    ...headers,
    'Upload-Length': bytes.length,
    'Upload-Metadata': `reference ${btoa(reference)},filename ${btoa(name)}`,
  });
  const data = { 'Upload-Offset': 0, 'Content-Type': 'application/offset+octet-stream' };
  await exchange(url + created.location, 'PATCH', { ...headers, ...data }, bytes);
}

/** Resolves once every size of every photo is ready. */
export async function upload(site: Site, reference: string, files: string[]): Promise<void> {
  await pLimit(UPLOADS_AT_ONCE).map(files, (file) => send(site, reference, file));
  await until(
    async () => {
      const { photos } = await site.owner.call(
        'GET /api/admin/bookings/:reference/photos',
        undefined,
        {
          reference,
        },
      );
      if (photos.some(({ state }) => state === 'failed')) throw new Error('A photo failed.');
      return photos.filter(({ state }) => state === 'ready').length === files.length;
    },
    Math.max(100, files.length / 4),
  );
}

export async function deliver(site: Site, reference: string): Promise<Gallery> {
  await site.owner.call('POST /api/admin/bookings/:reference/deliver', {}, { reference });
  const bookingId = requireByReference(site.context, reference).id;
  const link = requireKeys(site.context, bookingId).clientLink;
  const body = JSON.stringify({ code: link });
  const reply = await fetch(`${site.url}/api/access`, { method: 'POST', body });
  const cookie = reply.headers.getSetCookie()[0]?.split(';')[0] ?? '';
  return { site, bookingId, link, cookie, visit: await reply.json() };
}

export async function deliverShoot(site: Site): Promise<Gallery> {
  const reference = await newSession(site);
  await upload(site, reference, await photosOf(SHOOT));
  return deliver(site, reference);
}

export const shootGallery = shared(async () => deliverShoot(await mainSite()));

/** The shoot over and over. Each photo has its own row and addresses; its files are hard links. */
export async function repeatShoot({ site, bookingId }: Gallery, count: number): Promise<Gallery> {
  const { context, settings } = site;
  const reference = await newSession(site);
  const shoot = listPhotos(context, bookingId);
  const copiesId = requireByReference(context, reference).id;

  function link(fromKey: string, toKey: string): void {
    const fileOf = (key: string): string => path.join(settings.DATA_DIR ?? '', 'media', key);
    mkdirSync(path.dirname(fileOf(toKey)), { recursive: true });
    linkSync(fileOf(fromKey), fileOf(toKey));
  }
  context.db.transaction(() => {
    for (let n = 0; n < count; n += 1) {
      const photo = shoot[n % shoot.length];
      if (!photo) throw new Error('The shoot has no photos.');
      const copy = { ...photo, bookingId: copiesId, version: randomId() };
      link(originalKey(photo), originalKey(copy));
      for (const size of photo.previews) link(previewKey(photo, size), previewKey(copy, size));
      context.db.run(
        `INSERT INTO photos (id, booking_id, name, sort_name, created_at, version, state, format,
           width, height, bytes, crc32, sha256, thumbhash, previews)
         SELECT @newId, @bookingId, @name, @name, created_at, @version, state, format,
           width, height, bytes, crc32, @version, thumbhash, previews FROM photos WHERE id = @id`,
        { ...copy, newId: randomId(), name: `DSC_${1000 + n}.jpg` },
      );
    }
  });
  return deliver(site, reference);
}

export const largeGallery = shared(async () => repeatShoot(await shootGallery(), 1000));
