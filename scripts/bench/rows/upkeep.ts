import path from 'node:path';
import { addDays } from '../../../shared/time.ts';
import { startMinio } from '../../minio.ts';
import { medians, report, timed } from '../figures.ts';
import { deliverShoot, newSession, repeatShoot, upload } from '../galleries.ts';
import { photosOf, SHOOT, smallPhotos } from '../photos.ts';
import { servePlainly } from '../plain-site.ts';
import { longleaf, startSite, type Site } from '../site.ts';
import { newFolder, run } from '../workspace.ts';
import { zipRate } from './zip.ts';

async function reportTime(name: string, work: () => Promise<unknown>): Promise<void> {
  report({ name, unit: 's', value: (await timed(work)) / 1000 });
}

export async function start(): Promise<void> {
  const starting = startSite();
  await reportTime('First start, which builds the site', () => starting);
  await using site = await starting;
  const { ms } = await medians(3, { ms: site.restart });
  report({ name: 'A later start', unit: 's', value: ms / 1000, must: 2 });
}

/** Ten years of events, up to two years from now. One in fifty comes back every week. */
function calendarOf(count: number): string {
  const last = `${new Date().getFullYear() + 2}-01-01`;
  const events = Array.from({ length: count }, (_, n) => {
    const day = addDays(last, -Math.floor((n * 3650) / count)).replaceAll('-', '');
    return [
      ...['BEGIN:VEVENT', `UID:${n}@example.com`, `SUMMARY:Event ${n}`],
      `DTSTART;TZID=America/New_York:${day}T${10 + (n % 9)}0000`,
      `DTEND;TZID=America/New_York:${day}T${10 + (n % 9)}4500`,
      ...(n % 50 ? [] : ['RRULE:FREQ=WEEKLY;COUNT=104']),
      'END:VEVENT',
    ];
  });
  return ['BEGIN:VCALENDAR', 'VERSION:2.0', ...events.flat(), 'END:VCALENDAR', ''].join('\r\n');
}

export async function calendars(): Promise<void> {
  await using site = await startSite({ ALLOW_PRIVATE_CALENDARS: 'true' });
  for (const count of [2000, 20_000]) {
    const url = await servePlainly('text/ics', calendarOf(count));
    await reportTime(`Calendar import, ${count.toLocaleString('en-US')} events`, () =>
      site.owner.call('POST /api/admin/busy-feeds', { url }),
    );
  }
}

export async function backup(): Promise<void> {
  await using site = await startSite();
  const gallery = await deliverShoot(site);
  for (const count of [SHOOT.count, SHOOT.count * 10]) {
    if (count > SHOOT.count) await repeatShoot(gallery, count - SHOOT.count);
    const place = newFolder();
    const backUp = (): Promise<void> => longleaf(['backup', place], site.settings);
    await reportTime(`Backup, ${count} photos`, backUp);
    await reportTime(`Backup again, with nothing new`, backUp);
    await reportTime(`Restore, ${count} photos`, () =>
      longleaf(['restore', place], { DATA_DIR: newFolder() }),
    );
  }
}

export async function importing(): Promise<void> {
  const folders = {
    [`${SHOOT.count} photos`]: await photosOf(SHOOT),
    '60 small pictures': await smallPhotos(60),
    '600 small pictures': await smallPhotos(600),
  };
  for (const [name, [first = '']] of Object.entries(folders)) {
    await reportTime(`Import of ${name} into the portfolio`, () =>
      longleaf(['import', path.dirname(first)], { DATA_DIR: newFolder() }),
    );
  }
}

async function uploadMany(site: Site, store: string): Promise<void> {
  for (const count of [200, 2000]) {
    const [files, reference] = [await smallPhotos(count), await newSession(site)];
    await reportTime(`${store}: upload of ${count} small photos`, () =>
      upload(site, reference, files),
    );
  }
}

export async function uploads(): Promise<void> {
  await using site = await startSite();
  await uploadMany(site, 'Disk');
}

export async function s3(): Promise<void> {
  await run('minio', ['--version']);
  await photosOf(SHOOT);
  await using minio = await startMinio('bench');
  await using site = await startSite({ ...minio.settings, MEDIA_STORE: 's3://bench' });
  const delivering = deliverShoot(site);
  await reportTime('S3: shoot uploaded and delivered', () => delivering);
  report({ name: 'S3: zip', unit: 'MB/s', value: await zipRate(await delivering) });
  await uploadMany(site, 'S3');
}
