import { insertBooking } from '../../booking-service/bookings/booking.ts';
import { termsOf } from '../../booking-service/bookings/offer.ts';
import { instantOf, today } from '../../booking-service/calendar/clock.ts';
import { requireService } from '../../booking-service/calendar/services.ts';
import { addDays, DAY } from '../../shared/time.ts';
import { startSite, type Site } from './site.ts';

const TIMES = ['10:00', '16:00'];
const NAMES = ['Maya Okafor', 'José Ruiz', 'Theo Marsh', 'June Whitlow', 'Priya Raman', 'Zoë Bell'];
const DAYS_AHEAD = 120;

/** Two sessions a day, from four months ahead back into the past, most with a deposit paid. */
export async function siteWithBookings(count: number): Promise<Site> {
  const site = await startSite();
  const { context } = site;
  const terms = {
    ...termsOf(context, requireService(context, 'portraits'), {}),
    priceCents: 32500,
  };
  const lastDate = addDays(today(context), DAYS_AHEAD);

  context.db.transaction(() => {
    for (let n = 0; n < count; n += 1) {
      const date = addDays(lastDate, -Math.floor(n / TIMES.length));
      const time = TIMES[n % TIMES.length] ?? '';
      const startAt = instantOf(context, { date, time });
      const usual = startAt < context.now() ? 'finished' : n % 7 ? 'confirmed' : 'pending';
      const { id } = insertBooking(context, {
        ...{ ...terms, date, time, startAt, createdAt: startAt - DAYS_AHEAD * DAY },
        status: n % 19 ? usual : 'canceled',
        name: `${NAMES[n % NAMES.length]} ${n}`,
        email: `client${n}@example.com`,
        phone: '919 555 0142',
        instagram: '',
        notes: 'We would love a few by the longleaf pines, and some with the dog.',
      });
      if (n % 5 === 0) continue;
      context.db.run(
        `INSERT INTO payments (booking_id, kind, method, cents, date, note, source_id, is_void, recorded_at)
         VALUES (@id, 'payment', 'venmo', 8125, @date, '', @id, 0, @startAt)`,
        { id, date, startAt },
      );
    }
  });
  return site;
}
