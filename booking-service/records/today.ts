import type { Task, Tasks, Today } from '../../shared/api/records.ts';
import { accountOf, type Priced } from '../deposits/account.ts';
import { oldestDecisions } from '../deposits/decisions.ts';
import { galleriesOwed, picksWaiting } from '../galleries/overview.ts';
import { countOpenInquiries } from '../mail/inquiries.ts';
import { countMail } from '../mail/outbox.ts';
import type { Context } from '../platform/context.ts';

const SHOWN = 20;

function firstOf(tasks: Task[]): Tasks {
  return { total: tasks.length, first: tasks.slice(0, SHOWN) };
}

/** What waits for the owner, soonest first. */
export function whatNeedsHer(context: Context): Today {
  const requests = context.db.all<Task>(
    "SELECT reference, name, date FROM bookings WHERE status = 'pending' AND rain_check_at IS NULL ORDER BY start_at",
  );
  const { unpriced, deposits } = unsecured(context);
  return {
    decisions: oldestDecisions(context, SHOWN),
    requests: firstOf(requests),
    unpriced: firstOf(unpriced),
    deposits: firstOf(deposits),
    picks: firstOf(picksWaiting(context)),
    galleries: firstOf(galleriesOwed(context)),
    inquiries: countOpenInquiries(context),
    failedMail: countMail(context, 'failed'),
  };
}

/** Confirmed sessions still to come, whose deposit cannot be paid yet or has not been. */
function unsecured(context: Context): { unpriced: Task[]; deposits: Task[] } {
  const bookings = context.db.all<Priced & Task>(
    `SELECT id, reference, name, date, status, start_at AS startAt, service_name AS serviceName,
       price_cents AS priceCents, travel_fee_cents AS travelFeeCents,
       deposit_percent AS depositPercent, tax_percent AS taxPercent
     FROM bookings LEFT JOIN accounts ON booking_id = id
     WHERE status = 'confirmed' AND start_at > ?
       AND (met_deposit IS NULL OR price_cents IS NULL OR travel_fee_cents IS NULL)
     ORDER BY start_at`,
    context.now(),
  );
  const unpriced: Task[] = [];
  const deposits: Task[] = [];
  for (const booking of bookings) {
    const { quote, due } = accountOf(context, booking);
    if (!quote.sums) unpriced.push(booking);
    else if (due?.purpose === 'deposit') deposits.push({ ...booking, cents: due.cents });
  }
  return { unpriced, deposits };
}
