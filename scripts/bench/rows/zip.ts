import { createReadStream } from 'node:fs';
import os from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeZip } from 'client-zip';
import { today } from '../../../booking-service/calendar/clock.ts';
import { QUICK_PICKS } from '../../../shared/booking.ts';
import { addDays, datesBetween } from '../../../shared/time.ts';
import { medians, percentile, report, timed } from '../figures.ts';
import { newSession, repeatShoot, shootGallery, upload, type Gallery } from '../galleries.ts';
import { photosOf, SHOOT } from '../photos.ts';
import { memoryDuring, type Site } from '../site.ts';
import { run } from '../workspace.ts';

/** By curl, which takes little from the server's cores and nothing from this process's timings. */
export async function zipRate({ site, visit, cookie }: Gallery): Promise<number> {
  const options = ['--fail', '--silent', '-o', os.devNull, '-w', '%{speed_download}', '-b', cookie];
  return Number(await run('curl', [...options, site.url + visit.archiveUrl])) / 1e6;
}

async function clientZipRate(files: string[]): Promise<number> {
  const members = files.values().map((name) => ({
    name,
    input: createReadStream(name, { highWaterMark: 512 * 1024 }),
  }));
  let bytes = 0;
  const drain = new WritableStream({ write: (chunk) => void (bytes += chunk.length) });
  const ms = await timed(() => makeZip(members).pipeTo(drain));
  return bytes / 1000 / ms;
}

export async function zip(): Promise<void> {
  const [gallery, files] = [await shootGallery(), await photosOf(SHOOT)];
  const rates = await medians(5, {
    value: () => zipRate(gallery),
    baseline: () => clientZipRate(files),
  });
  report({ name: 'Zip from the service', unit: 'MB/s', ...rates, must: 0.75, goal: 0.95 });

  // A service that has just started has no freed memory in which growth could hide.
  const large = await repeatShoot(gallery, SHOOT.count * 12);
  await large.site.restart();
  const { before, peak } = await memoryDuring(large.site, () => zipRate(large));
  const name = `Memory growth, zip of ${large.visit.gallery.count} photos`;
  report({ name, unit: 'MB', value: peak - before, must: 50 });
}

/** Each call books the next free time, as a new visitor, and answers with how long that took. */
function booker({ url, context }: Site): () => Promise<number> {
  const from = addDays(today(context), 2);
  const times = datesBetween(from, addDays(from, 700))
    .flatMap((date) => QUICK_PICKS.map((time) => ({ date, time })))
    .entries();
  return async () => {
    const [n, when] = times.next().value ?? [0];
    const details = { name: 'Ada', email: `ada${n}@example.com`, phone: '1', location: 'Studio' };
    await sleep(20);
    return timed(async () => {
      const reply = await fetch(`${url}/api/bookings`, {
        method: 'POST',
        headers: { 'X-Forwarded-For': `10.0.${n >> 8}.${n & 255}` },
        body: JSON.stringify({ serviceId: 'portraits', ...when, details }),
      });
      const answer = await reply.text();
      if (!reply.ok) throw new Error(`The booking was refused: ${answer}`);
    });
  };
}

export async function busy(): Promise<void> {
  const gallery = await shootGallery();
  const { site } = gallery;
  const book = booker(site);
  const idle: number[] = [];
  while (idle.length < 200) idle.push(await book());

  let isUploading = true;
  async function whileUploading(work: () => Promise<number>): Promise<number[]> {
    const values: number[] = [];
    while (isUploading) values.push(await work());
    return values;
  }
  const [reference, files] = [await newSession(site), await photosOf(SHOOT)];
  const [loaded] = await Promise.all([
    whileUploading(book),
    whileUploading(() => zipRate(gallery)),
    whileUploading(() => zipRate(gallery)),
    upload(site, reference, files).finally(() => (isUploading = false)),
  ]);
  report({
    name: 'Booking p99 during an upload and two zips',
    unit: 'ms',
    value: percentile(loaded, 99),
    baseline: percentile(idle, 99) + 50,
    must: 1,
  });
}
