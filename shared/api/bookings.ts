import { z } from 'zod';
import { ACTORS, MAX_LENGTH } from '../booking.ts';
import { MAX_CENTS } from '../money.ts';
import type { Quote } from '../quote.ts';
import { MAX_SESSION_MINUTES } from '../schedule.ts';
import { booking, details, location, ownersDetails, typedStatus } from './booking-fields.ts';
import { date, dateRange, openings, serviceId, time, town, travel } from './diary-fields.ts';
import type { Entries } from './entry.ts';
import { done, email, text } from './fields.ts';

const MAX_PAGE_SIZE = 500;

const offer = z.object({
  serviceName: z.string(),
  durationLabel: z.string(),
  minutes: z.number(),
  priceCents: z.number().nullable(),
  /** Null with no town. */
  travel: travel.nullable(),
  quote: z.custom<Quote>(),
  /** Sent back as `offer` with the booking. */
  fingerprint: z.string(),
});
export type Offer = z.output<typeof offer>;

const listed = booking
  .pick({
    id: true,
    reference: true,
    status: true,
    date: true,
    time: true,
    name: true,
    email: true,
    serviceName: true,
    durationLabel: true,
    location: true,
    rainCheckAt: true,
  })
  .extend({ startAt: z.string() });
export type ListedBooking = z.output<typeof listed>;

/** Newest first. */
const history = z.array(z.object({ at: z.number(), actor: z.enum(ACTORS), text: z.string() }));

const clientsBooking = booking.omit({ privateNotes: true, sequence: true }).extend({
  timeZone: z.string(),
  history,
  /** Whether she may move or cancel it now. */
  canChange: z.boolean(),
  /** Why not, in words for her. */
  whyNot: z.string().nullable(),
  noticeHours: z.number(),
});
export type ClientsBooking = z.output<typeof clientsBooking>;

const LENGTH = `A session lasts from 5 to ${MAX_SESSION_MINUTES} minutes.`;
const MILES = 'Miles must be a number from 0 to 10,000.';

const ownersChoices = {
  status: typedStatus.optional(),
  minutes: z.int(LENGTH).min(5, LENGTH).max(MAX_SESSION_MINUTES, LENGTH).optional(),
  priceCents: z.int().min(0).max(MAX_CENTS).nullable().optional(),
  /** Her own figure for the road miles, from which the fee is worked out again. */
  travelMiles: z.number(MILES).min(0, MILES).max(10_000, MILES).transform(Math.round).optional(),
  privateNotes: text(MAX_LENGTH.privateNotes).optional(),
  /**
   * Without it, breaking a rule is a 409 with `field: 'override'`, whose message names every rule
   * broken. Show that, ask, and send the same again with `override: true`.
   */
  override: z.boolean().default(false),
  /** Whether the client is mailed. She never is about a session that is over. */
  notify: z.boolean().default(true),
};

export const bookingsApi = {
  'GET /api/offer': {
    access: 'public',
    input: z.object({ service: serviceId, location: location.default('Studio'), town }),
    output: offer,
  },
  /** A lost race is a 409 with `field: 'time'`, and a stale offer a 409 with `field: 'offer'`. */
  'POST /api/bookings': {
    access: 'public',
    status: 201,
    input: z.object({
      serviceId,
      date,
      time,
      details,
      requestId: z.string().max(200).optional(),
      /** With a long `requestId`: if what was sent under it before differs, this takes its place. */
      replace: z.boolean().optional(),
      offer: z.string().max(100).optional(),
    }),
    /** The link is null on a retry that does not prove itself, by a long `requestId` or its address. */
    output: z.object({ reference: z.string(), clientLink: z.string().nullable() }),
  },
  /** Answers the same whether or not the address is a client's. */
  'POST /api/send-link': { access: 'public', input: z.object({ email }), output: done },

  'GET /api/visits/:bookingId/booking': { access: 'client', output: clientsBooking },
  'GET /api/visits/:bookingId/openings': { access: 'client', input: dateRange, output: openings },
  'POST /api/visits/:bookingId/move': {
    access: 'client',
    input: z.object({ date, time }),
    output: clientsBooking,
  },
  'POST /api/visits/:bookingId/cancel': { access: 'client', output: clientsBooking },

  'GET /api/admin/bookings': {
    access: 'owner',
    input: z.object({
      /** `recent` and `finished` run from the latest start, and the others from the earliest. */
      tab: z.enum(['recent', 'upcoming', 'pending', 'finished', 'all']).default('recent'),
      q: text(200).default(''),
      page: z.coerce.number<number>().int().min(1).max(1_000_000).default(1),
      pageSize: z.coerce.number<number>().int().min(1).max(MAX_PAGE_SIZE).default(200),
    }),
    output: z.object({ bookings: z.array(listed), total: z.number(), pages: z.number() }),
  },
  'GET /api/admin/booking-counts': {
    access: 'owner',
    /** `upcoming` counts confirmed sessions that have yet to start. */
    output: z.object({ total: z.number(), pending: z.number(), upcoming: z.number() }),
  },
  /** Confirmed by default, or finished if it is already over. */
  'POST /api/admin/bookings': {
    access: 'owner',
    status: 201,
    input: z.object({ serviceId, date, time, details: ownersDetails, ...ownersChoices }),
    output: z.object({ reference: z.string() }),
  },
  /** Also takes the booking's id, which is what the links in her mail hold. */
  'GET /api/admin/bookings/:reference': {
    access: 'owner',
    output: z.object({
      booking,
      keys: z.object({
        accessCode: z.string(),
        clientLink: z.string(),
        shareLink: z.string(),
        referenceOpens: z.boolean(),
      }),
      history,
    }),
  },
  /** Changes the status, moves it or edits it. What is left out stays as it is. */
  'PATCH /api/admin/bookings/:reference': {
    access: 'owner',
    input: z.object({
      serviceId: serviceId.optional(),
      date: date.optional(),
      time: time.optional(),
      details: ownersDetails.partial().optional(),
      ...ownersChoices,
    }),
    output: booking,
  },
  'DELETE /api/admin/bookings/:reference': { access: 'owner', output: done },
  /** Free starts for its own length and place, as though it were not in the diary. */
  'GET /api/admin/bookings/:reference/openings': {
    access: 'owner',
    input: dateRange,
    output: openings,
  },
  'POST /api/admin/bookings/:reference/rain-check': {
    access: 'owner',
    input: z.object({ message: text(1000).default('') }),
    output: done,
  },
  'DELETE /api/admin/bookings/:reference/rain-check': { access: 'owner', output: done },
  'POST /api/admin/bookings/:reference/reset-access': { access: 'owner', output: done },
  /** Mails the client her private link, as after a reset. */
  'POST /api/admin/bookings/:reference/send-link': { access: 'owner', output: done },

  'GET /api/admin/booking-feed': { access: 'owner', output: z.object({ url: z.string() }) },
  'POST /api/admin/booking-feed/reset': { access: 'owner', output: done },
  'GET /api/feed/:token/bookings.ics': { access: 'signed', output: 'raw' },
} satisfies Entries;
