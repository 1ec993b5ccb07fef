import type { Output, ParsedInput } from '../../shared/api.ts';
import { AppError } from '../../shared/errors.ts';
import { DAY } from '../../shared/time.ts';
import { requireKeys } from '../access/keys.ts';
import { judge, requireInstant } from '../calendar/diary.ts';
import { refuseVisitor } from '../calendar/reasons.ts';
import { requireService } from '../calendar/services.ts';
import type { Context } from '../platform/context.ts';
import { pseudonym } from '../platform/throttle.ts';
import { insertBooking } from './booking.ts';
import { scheduleNudge } from './follow-ups.ts';
import { recordHistory } from './history.ts';
import { mailRequested } from './client-mail.ts';
import { requireSameOffer, termsOf } from './offer.ts';
import { tellOwnerOfRequest } from './owner-mail.ts';

/** Each limit holds for one visitor, and again for one e-mail address. */
const MAX_OPEN_REQUESTS = 4;
/** Counts those that she canceled herself, too. */
const MAX_REQUESTS_A_DAY = 8;
/** A request id this long is taken to be random, and so to prove who sent the first request. */
const UNGUESSABLE_LENGTH = 20;

type Request = ParsedInput<'POST /api/bookings'>;
type Receipt = Output<'POST /api/bookings'>;

export function requestBooking(context: Context, request: Request, visitor: string): Receipt {
  return context.db.transaction(
    () => earlierReceipt(context, request, visitor) ?? takeRequest(context, request, visitor),
  );
}

function takeRequest(context: Context, request: Request, visitor: string): Receipt {
  const { serviceId, date, time, details } = request;
  const terms = termsOf(context, requireService(context, serviceId), details);
  refuseVisitor(judge(context, { ...terms, date, time }));
  requireSameOffer(terms, request.offer);
  requireRoomToAsk(context, visitor, details.email);

  const booking = insertBooking(context, {
    instagram: '',
    notes: '',
    ...details,
    ...terms,
    status: 'pending',
    date,
    time,
    startAt: requireInstant(context, request),
  });
  context.db.run(
    'UPDATE bookings SET request_key = ?, visitor = ? WHERE id = ?',
    requestKey(context, request),
    visitor,
    booking.id,
  );
  recordHistory(context, booking.id, 'client', 'Requested', { forClient: true });
  mailRequested(context, booking);
  tellOwnerOfRequest(context, booking);
  scheduleNudge(context, booking);
  return { reference: booking.reference, clientLink: requireKeys(context, booking.id).clientLink };
}

/** The id alone finds nothing: a retry also repeats who is asking, and for what. */
function requestKey(context: Context, request: Request): string | null {
  const { requestId, serviceId, date, time, details } = request;
  if (!requestId) return null;
  return pseudonym(context, JSON.stringify([requestId, details.email, serviceId, date, time]));
}

function earlierReceipt(context: Context, request: Request, visitor: string): Receipt | undefined {
  const earlier = context.db.get<{ id: string; reference: string; visitor: string | null }>(
    'SELECT id, reference, visitor FROM bookings WHERE request_key = ?',
    requestKey(context, request),
  );
  if (!earlier) return undefined;
  const isProven =
    earlier.visitor === visitor || (request.requestId ?? '').length >= UNGUESSABLE_LENGTH;
  // A link made by "Reset access" was never part of the first answer.
  const { clientLink, referenceOpens: isFirstLink } = requireKeys(context, earlier.id);
  return { reference: earlier.reference, clientLink: isProven && isFirstLink ? clientLink : null };
}

/** Only requests that the owner has not answered count, so a regular client is never held up. */
function requireRoomToAsk({ db, now }: Context, visitor: string, email: string): void {
  for (const [column, value] of Object.entries({ visitor, email })) {
    const { open = 0, recent = 0 } =
      db.get<{ open: number; recent: number }>(
        `SELECT total(status = 'pending' AND start_at > ?) AS open, total(created_at > ?) AS recent
         FROM bookings WHERE ${column} = ? AND visitor IS NOT NULL`,
        now(),
        now() - DAY,
        value,
      ) ?? {};
    if (open >= MAX_OPEN_REQUESTS) {
      throw new AppError(
        'too-many',
        `You already have ${MAX_OPEN_REQUESTS} requests waiting for an answer. Please wait for a reply, or get in touch to book more.`,
      );
    }
    if (recent >= MAX_REQUESTS_A_DAY) {
      throw new AppError(
        'too-many',
        'That is a lot of requests for one day. Please try again tomorrow, or get in touch.',
      );
    }
  }
}

/** Once the owner has answered a request, it no longer counts against whoever made it. */
export function markAnswered({ db }: Context, bookingId: string): void {
  db.run('UPDATE bookings SET visitor = NULL WHERE id = ?', bookingId);
}
