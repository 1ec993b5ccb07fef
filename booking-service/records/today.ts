import type { Task, Tasks, Today } from '../../shared/api/records.ts';
import { DAY } from '../../shared/time.ts';
import { accountOf, type Account, type Priced } from '../deposits/account.ts';
import { oldestDecisions } from '../deposits/decisions.ts';
import { galleriesOwed, picksWaiting } from '../galleries/overview.ts';
import { countOpenInquiries } from '../mail/inquiries.ts';
import { countMail } from '../mail/outbox.ts';
import type { Context } from '../platform/context.ts';

const SHOWN = 20;
const BALANCE_SHOWN_FOR = 180 * DAY;

function firstOf(tasks: Task[]): Tasks {
  return { total: tasks.length, first: tasks.slice(0, SHOWN) };
}

/** What waits for the owner, soonest first. */
export function whatNeedsHer(context: Context): Today {
  const requests = context.db.all<Task>(
    "SELECT reference, name, date FROM bookings WHERE status = 'pending' AND rain_check_at IS NULL ORDER BY start_at",
  );
  // One that was never priced stays on her list after its date, until she marks it finished.
  const confirmed = accountsWhere(
    context,
    `status = 'confirmed' AND start_at > @since
       AND (price_cents IS NULL OR travel_fee_cents IS NULL OR (met_deposit IS NULL AND start_at > @now))`,
  );
  // With no deposit on record, she is not keeping this booking's money here.
  const past = accountsWhere(
    context,
    `status IN ('confirmed', 'finished') AND start_at BETWEEN @since AND @now
       AND rain_check_at IS NULL AND met_deposit IS NOT NULL`,
  );
  return {
    decisions: oldestDecisions(context, SHOWN),
    requests: firstOf(requests),
    unpriced: firstOf(confirmed.filter(({ account }) => !account.quote.sums)),
    deposits: firstOf(confirmed.filter(({ account }) => account.due?.purpose === 'deposit')),
    balances: firstOf(past.filter(({ account }) => account.due)),
    picks: firstOf(picksWaiting(context)),
    galleries: firstOf(galleriesOwed(context)),
    inquiries: countOpenInquiries(context),
    failedMail: countMail(context, 'failed'),
  };
}

function accountsWhere(context: Context, where: string): (Task & { account: Account })[] {
  const bookings = context.db.all<Priced & Task>(
    `SELECT id, reference, name, date, status, start_at AS startAt, rain_check_at AS rainCheckAt,
       service_name AS serviceName, price_cents AS priceCents, travel_fee_cents AS travelFeeCents,
       deposit_percent AS depositPercent, tax_percent AS taxPercent
     FROM bookings LEFT JOIN accounts ON booking_id = id WHERE ${where} ORDER BY start_at`,
    { now: context.now(), since: context.now() - BALANCE_SHOWN_FOR },
  );
  return bookings.map((booking) => {
    const account = accountOf(context, booking);
    return { ...booking, account, cents: account.due?.cents };
  });
}
