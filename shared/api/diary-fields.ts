import { z } from 'zod';
import { MAX_LENGTH } from '../booking.ts';
import { timeOfDay } from '../time.ts';
import { text } from './fields.ts';

const MISSING = 'Missing date/time';
export const INVALID_TIME = 'Choose a valid date & time.';

const given = z
  .string({
    error: ({ input }) => (input === undefined || input === null ? MISSING : INVALID_TIME),
  })
  .trim()
  .min(1, MISSING);

export const date = given.pipe(z.iso.date(INVALID_TIME).regex(/^(199|2[01]\d)/, INVALID_TIME));

const CLOCK = /^(\d\d?)(?::([0-5]\d)(?::00)?|(?=\s*[ap]))\s*(?:([ap])\.?m\.?)?$/i;

/** "16:00", "9:30", "4:00 PM" or "4pm", as HH:MM. */
export const time = given.transform((typed, check) => {
  const [, digits, minute = 0, half] = CLOCK.exec(typed) ?? [];
  const hour = Number(digits);
  if (half ? hour >= 1 && hour <= 12 : hour < 24) {
    const afternoon = half?.toLowerCase() === 'p' ? 12 : 0;
    return timeOfDay((half ? (hour % 12) + afternoon : hour) * 60 + Number(minute));
  }
  check.addIssue(INVALID_TIME);
  return z.NEVER;
});

const INVALID_SERVICE = 'Invalid package format';
export const serviceId = z
  .string(INVALID_SERVICE)
  .trim()
  .min(1, INVALID_SERVICE)
  .max(200, INVALID_SERVICE);

/** A town or ZIP. Empty means her home base. */
export const town = text(MAX_LENGTH.town).default('');

/** A null fee is a custom quote. Miles are null when her home base is not in the table of towns. */
export const travel = z.object({
  label: z.string(),
  miles: z.number().nullable(),
  feeCents: z.number().nullable(),
});

export const wallTime = z.object({ date: z.string(), time: z.string() });

/** When golden hour begins and when the sun sets, as HH:MM. Null where the sun does neither. */
export const light = z.object({ goldenHour: z.string(), sunset: z.string() }).nullable();

/** From today by default, and to the end of the month of `from`. */
export const dateRange = z.object({ from: date.optional(), to: date.optional() });

export const openings = z.object({
  timeZone: z.string(),
  today: z.string(),
  /** The last date that can be booked. */
  lastDate: z.string(),
  minutes: z.number(),
  /** Every date of the range, with its free starts. */
  days: z.array(z.object({ date: z.string(), times: z.array(z.string()), light })),
  /** The first free start after the range. */
  nextOpening: wallTime.nullable(),
});
export type Openings = z.output<typeof openings>;
