import { today } from '../../../booking-service/calendar/clock.ts';
import { addDays, monthEnd, monthStart } from '../../../shared/time.ts';
import { siteWithBookings } from '../diary.ts';
import { medians, report, timed } from '../figures.ts';
import { largeGallery, shootGallery } from '../galleries.ts';
import { plainServer, servePlainly } from '../plain-site.ts';
import type { Site } from '../site.ts';
import { run } from '../workspace.ts';

/** By wrk, which leaves nearly all of a small machine to the server. */
async function perSecond(url: string, cookie = ''): Promise<number> {
  const headers = ['-H', 'Accept-Encoding: gzip', '-H', `Cookie: ${cookie}`];
  const output = await run('wrk', ['-t1', '-c32', '-d2s', ...headers, url]);
  if (/Non-2xx|Socket errors/.test(output)) throw new Error(`Some requests failed.\n${output}`);
  return Number(/Requests\/sec:\s*(\S+)/.exec(output)?.[1]);
}

async function constantPerSecond(): Promise<number> {
  return perSecond(`${(await plainServer()).url}/api/health`);
}

export async function preview(): Promise<void> {
  const { site, cookie, visit } = await shootGallery();
  const url = site.url + visit.photos[0]?.previews[0]?.url;
  const plain = await servePlainly(
    'image/webp',
    await (await fetch(url, { headers: { cookie } })).bytes(),
  );
  const rates = await medians(3, {
    value: () => perSecond(url, cookie),
    baseline: () => perSecond(plain),
  });
  report({ name: 'A private preview', unit: 'req/s', ...rates, must: 0.6, goal: 0.9 });
}

export async function manifest(): Promise<void> {
  const { site, cookie, bookingId } = await largeGallery();
  const rates = await medians(3, {
    value: () => perSecond(`${site.url}/api/visits/${bookingId}/photos`, cookie),
    baseline: constantPerSecond,
  });
  report({ name: 'A 1,000-photo manifest', unit: 'req/s', ...rates, must: 0.02, goal: 0.1 });
}

function slotsUrl({ url }: Site, from: string, to: string): string {
  return `${url}/api/slots?service=portraits&from=${from}&to=${to}`;
}

/** A write comes first, so that the answer is worked out afresh and not remembered. */
function freshMonthMs(site: Site): Promise<number> {
  const { db } = site.context;
  const from = monthStart(today(site.context), 1);
  db.run('UPDATE bookings SET sequence = sequence + 1 WHERE rowid = 1');
  return timed(async () => (await fetch(slotsUrl(site, from, monthEnd(from)))).bytes());
}

export async function slots(): Promise<void> {
  await using small = await siteWithBookings(2000);
  await using large = await siteWithBookings(20_000);
  const times = await medians(301, {
    value: () => freshMonthMs(large),
    baseline: () => freshMonthMs(small),
  });
  const day = addDays(today(large.context), 14);
  const rates = await medians(3, {
    value: () => perSecond(slotsUrl(large, day, day)),
    baseline: constantPerSecond,
  });
  report({
    name: 'Slots of a day, 20,000 bookings',
    unit: 'req/s',
    ...rates,
    must: 0.15,
    goal: 0.4,
  });
  report({
    name: 'Slots of a month, 20,000 against 2,000',
    unit: 'ms',
    ...times,
    must: 1.2,
    goal: 1,
  });
}
