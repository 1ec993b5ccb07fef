import type { Output, ParsedInput } from '../../shared/api.ts';
import { isLive, type Booking } from '../../shared/booking.ts';
import { AppError } from '../../shared/errors.ts';
import { DAY } from '../../shared/time.ts';
import { requireKeys } from '../access/keys.ts';
import { judge, requireInstant } from '../calendar/diary.ts';
import { refuseVisitor } from '../calendar/reasons.ts';
import { requireService } from '../calendar/services.ts';
import { withdrawClientMail } from '../mail/outbox.ts';
import type { Context } from '../platform/context.ts';
import { pseudonym } from '../platform/throttle.ts';
import { insertBooking, selectBookings } from './booking.ts';
import { applyChange } from './change.ts';
import { scheduleNudge } from './follow-ups.ts';
import { recordHistory } from './history.ts';
import { mailRequested, whenOf } from './client-mail.ts';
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
  return context.db.transaction(() => {
    const [earlier] = selectBookings(
      context,
      'WHERE request_key = ?',
      requestKey(context, request),
    );
    if (!earlier) return takeRequest(context, request, visitor);
    if (!mayReplace(request) || asksFor(request, earlier)) {
      return repeatReceipt(context, request, earlier, visitor);
    }
    giveWay(context, earlier);
    return takeRequest(context, request, visitor, earlier);
  });
}

function takeRequest(
  context: Context,
  request: Request,
  visitor: string,
  replaced?: Booking,
): Receipt {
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
  mailRequested(context, booking, replaced);
  tellOwnerOfRequest(context, booking, replaced);
  scheduleNudge(context, booking);
  return { reference: booking.reference, clientLink: requireKeys(context, booking.id).clientLink };
}

function hasUnguessableId({ requestId = '' }: Request): boolean {
  return requestId.length >= UNGUESSABLE_LENGTH;
}

function mayReplace(request: Request): boolean {
  return Boolean(request.replace) && hasUnguessableId(request);
}

/** Unless it may replace, the id alone finds nothing: a retry also repeats who is asking, and for what. */
function requestKey(context: Context, request: Request): string | null {
  const { requestId, serviceId, date, time, details } = request;
  if (!requestId) return null;
  const repeated = mayReplace(request) ? [] : [details.email, serviceId, date, time];
  return pseudonym(context, JSON.stringify([requestId, ...repeated]));
}

function asksFor({ serviceId, date, time, details }: Request, booking: Booking): boolean {
  const asked = Object.entries({ ...details, serviceId, date, time });
  return (
    isLive(booking.status) &&
    asked.every(([field, value]) => booking[field as keyof Booking] === value)
  );
}

/** Null once the owner has answered the request. */
function askerOf({ db }: Context, { id }: Booking): string | null {
  return db.value<string | null>('SELECT visitor FROM bookings WHERE id = ?', id) ?? null;
}

function repeatReceipt(
  context: Context,
  request: Request,
  earlier: Booking,
  visitor: string,
): Receipt {
  const isProven = hasUnguessableId(request) || askerOf(context, earlier) === visitor;
  // A link made by "Reset access" was never part of the first answer.
  const { clientLink, referenceOpens: isFirstLink } = requireKeys(context, earlier.id);
  return { reference: earlier.reference, clientLink: isProven && isFirstLink ? clientLink : null };
}

/** Frees the time of a request whose answer never reached her. What the owner has accepted stands. */
function giveWay(context: Context, earlier: Booking): void {
  context.db.run('UPDATE bookings SET request_key = NULL WHERE id = ?', earlier.id);
  if (!isLive(earlier.status)) return;
  if (askerOf(context, earlier) === null) {
    throw new AppError(
      'conflict',
      `Your earlier request did arrive, and has been accepted for ${whenOf(context, earlier)}. To change it, use the link in your email. To book a second session, submit again.`,
      'requestId',
    );
  }
  withdrawClientMail(context, earlier.id);
  recordHistory(context, earlier.id, 'client', 'Sent another request in its place', {
    forClient: true,
  });
  applyChange(context, earlier, { status: 'canceled' }, { actor: 'system', notify: false });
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
