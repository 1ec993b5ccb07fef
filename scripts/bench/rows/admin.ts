import { today } from '../../../booking-service/calendar/clock.ts';
import { addDays } from '../../../shared/time.ts';
import { siteWithBookings } from '../diary.ts';
import { medians, report, timed } from '../figures.ts';
import { repeatShoot, shootGallery } from '../galleries.ts';
import { largePortfolio } from '../portfolio.ts';
import type { Site } from '../site.ts';

const MUST = 50;

async function answerMs({ url, owner }: Site, path: string): Promise<number> {
  async function read(): Promise<void> {
    const reply = await fetch(`${url}/api/admin/${path}`, { headers: { cookie: owner.cookie } });
    if (!reply.ok) throw new Error(`${path} was refused (${reply.status}).`);
    await reply.bytes();
  }
  return (await medians(9, { ms: () => timed(read) })).ms;
}

export async function admin(): Promise<void> {
  for (const count of [500, 5000]) {
    await using site = await siteWithBookings(count);
    const from = today(site.context);
    const reads = {
      List: 'bookings',
      Search: 'bookings?q=jose+pines',
      Counts: 'booking-counts',
      'Calendar month': `calendar?from=${from}&to=${addDays(from, 41)}`,
      'Dashboard tasks': 'today',
      'Dashboard chart': 'months',
      Clients: 'clients',
      'Client search': 'clients?q=jose',
      'Bookings CSV': 'bookings.csv',
      'Payments CSV': 'payments.csv',
    };
    for (const [what, path] of Object.entries(reads)) {
      const name = `${what}, ${count.toLocaleString('en-US')} bookings`;
      const must = path.endsWith('.csv') ? undefined : MUST;
      report({ name, unit: 'ms', value: await answerMs(site, path), must });
    }
  }

  const { site, visit } = await repeatShoot(await shootGallery(), 2000);
  const photos = await answerMs(site, `bookings/${visit.booking.reference}/photos`);
  report({ name: 'Media manager, 2,000 photos', unit: 'ms', value: photos, must: MUST });
  const pictures = await answerMs(await largePortfolio(), 'documents/portfolioPicture');
  report({ name: 'Portfolio editor, 500 pictures', unit: 'ms', value: pictures, must: MUST });
}
