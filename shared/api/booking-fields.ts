import { z } from 'zod';
import { LOCATIONS, MAX_LENGTH, STATUSES, type Booking, type Status } from '../booking.ts';
import { fold } from '../fold.ts';
import { email, text } from './fields.ts';

const MISSING = 'Missing contact details';
const given = z.string(MISSING).trim().min(1, MISSING);

/** Text for one line, where a pasted tab or line break is only a space. */
function line(maxLength: number): z.ZodString {
  return text(maxLength).overwrite((typed) => typed.replace(/[\s\p{Cc}]+/gu, ' ').trim());
}

const bare = (name: string): string => fold(name).replace(/[^a-z]|s$/g, '');

export const location = given
  .transform((typed) => LOCATIONS.find((name) => bare(name) === bare(typed)))
  .pipe(z.enum(LOCATIONS, 'Please choose Studio, Client Location or Outdoors.'));

const name = given.pipe(line(MAX_LENGTH.name).min(1, MISSING));

const extras = z.object({
  instagram: line(MAX_LENGTH.instagram),
  notes: text(MAX_LENGTH.notes),
  /** Town and address count only away from the studio. */
  town: line(MAX_LENGTH.town),
  address: line(MAX_LENGTH.address),
});

export const details = z.object(
  {
    name,
    email: given.pipe(email),
    phone: given.pipe(line(MAX_LENGTH.phone).min(1, MISSING)),
    location,
    ...extras.partial().shape,
  },
  MISSING,
);

/** The owner may know no more than a name. */
export const ownersDetails = z.object(
  {
    name,
    email: z
      .union([z.string().trim().length(0, 'Please enter a valid email address.'), email], {
        error: 'Please enter a valid email address.',
      })
      .optional(),
    phone: line(MAX_LENGTH.phone).optional(),
    location: location.optional(),
    ...extras.partial().shape,
  },
  MISSING,
);

export const status = z.enum(
  STATUSES,
  'The status must be pending, confirmed, finished or canceled.',
);

export const typedStatus = z.preprocess(
  (typed: Status) =>
    typeof typed === 'string' ? fold(typed).replace('cancelled', 'canceled') : typed,
  status,
);

const maybeNumber = z.number().nullable();

export const booking = z.object({
  id: z.string(),
  reference: z.string(),
  status,
  serviceId: z.string(),
  serviceName: z.string(),
  durationLabel: z.string(),
  minutes: z.number(),
  priceCents: maybeNumber,
  travelFeeCents: maybeNumber,
  depositPercent: z.number(),
  taxPercent: z.number(),
  date: z.string(),
  time: z.string(),
  startAt: z.number(),
  name: z.string(),
  email: z.string(),
  phone: z.string(),
  instagram: z.string(),
  notes: z.string(),
  location: z.enum(LOCATIONS),
  town: z.string(),
  address: z.string(),
  place: z.object({ label: z.string(), lat: z.number(), lng: z.number() }).nullable(),
  travelMiles: maybeNumber,
  privateNotes: z.string(),
  rainCheckAt: maybeNumber,
  sequence: z.number(),
  createdAt: z.number(),
  updatedAt: z.number(),
  confirmedAt: maybeNumber,
  finishedAt: maybeNumber,
  canceledAt: maybeNumber,
}) satisfies z.ZodType<Booking>;
