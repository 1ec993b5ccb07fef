import { z } from 'zod';
import { STATUSES } from '../booking.ts';
import { MAX_BUFFER_MINUTES, MAX_HORIZON_DAYS, MAX_HOURS_A_DAY } from '../schedule.ts';
import {
  date,
  dateRange,
  light,
  openings,
  serviceId,
  time,
  town,
  travel,
  wallTime,
} from './diary-fields.ts';
import type { Entries } from './entry.ts';
import { done, text } from './fields.ts';

function wholeNumber(name: string, min: number, max: number): z.ZodNumber {
  const message = `${name} must be a whole number from ${min} to ${max}.`;
  return z.number(message).int(message).min(min, message).max(max, message);
}

const hours = z
  .array(
    z
      .object({ open: time, close: z.union([z.literal('24:00'), time]) })
      .refine(({ open, close }) => open < close, 'Closing time must come after opening time.'),
  )
  .max(MAX_HOURS_A_DAY, `A day can have ${MAX_HOURS_A_DAY} sets of hours at most.`)
  .transform((list) => list.toSorted((a, b) => a.open.localeCompare(b.open)))
  .refine(
    (list) => list.every(({ close }, index) => close < (list[index + 1]?.open ?? '25:00')),
    'Those hours overlap or touch. Please join them into one.',
  );

const rules = z.object({
  weeklyHours: z.array(hours).length(7, 'Please give hours for all seven days.'),
  bufferMinutes: wholeNumber('The buffer', 0, MAX_BUFFER_MINUTES),
  noticeHours: wholeNumber('Minimum notice', 0, 90 * 24),
  horizonDays: wholeNumber('The horizon', 1, MAX_HORIZON_DAYS),
  dailyCap: wholeNumber('The daily cap', 1, 24).nullable(),
});

const savedHours = z.array(z.object({ open: z.string(), close: z.string() }));

const specialDays = z.object({
  id: z.number(),
  firstDate: z.string(),
  lastDate: z.string(),
  hours: savedHours,
  note: z.string(),
  /** Pending and confirmed bookings on those dates, which stay as they are. */
  bookings: z.number(),
});
export type SpecialDays = z.output<typeof specialDays>;

const calendarDay = z.object({
  date: z.string(),
  hours: savedHours,
  note: z.string(),
  light,
  bookings: z.array(
    z.object({
      reference: z.string(),
      status: z.enum(STATUSES),
      name: z.string(),
      serviceName: z.string(),
      where: z.string(),
      time: z.string(),
      minutes: z.number(),
    }),
  ),
  /** Cut at midnight: an all-day event runs from "00:00" to "24:00". */
  busy: z.array(z.object({ label: z.string(), from: z.string(), to: z.string() })),
  /** Each start within the day's hours. `reason` is null when visitors can book it. */
  times: z.array(z.object({ time: z.string(), reason: z.string().nullable() })),
});
export type CalendarDay = z.output<typeof calendarDay>;

export const calendarApi = {
  'GET /api/slots': {
    access: 'public',
    input: dateRange.extend({ service: serviceId, town }),
    output: z.object({ slots: z.array(wallTime) }),
  },
  /** The same free starts, with all else that a month's picker shows. */
  'GET /api/openings': {
    access: 'public',
    input: dateRange.extend({ service: serviceId, town }),
    output: openings,
  },
  'GET /api/check': {
    access: 'public',
    input: z.object({ service: serviceId, date, time, town }),
    output: z.object({
      available: z.boolean(),
      reason: z.string().nullable(),
      /** When it is not available: the nearest free starts, in order of time. */
      nearest: z.array(wallTime),
      light,
      endsAfterSunset: z.boolean(),
      /** That day's free start with the most golden hour in it, among those that end by sunset. */
      goldenTime: z.string().nullable(),
    }),
  },
  /** A town that is unknown is a 400 with `field: 'town'`, here and wherever one is given. */
  'GET /api/place': {
    access: 'public',
    input: z.object({ town }),
    output: travel,
  },

  'GET /api/admin/calendar': {
    access: 'owner',
    input: dateRange.extend({ service: serviceId.optional() }),
    output: z.object({
      today: z.string(),
      /** The service that `times` are worked out for, and the others to choose from. */
      serviceId: z.string().nullable(),
      services: z.array(z.object({ id: z.string(), name: z.string() })),
      days: z.array(calendarDay),
    }),
  },
  'GET /api/admin/schedule': {
    access: 'owner',
    output: z.object({
      rules: rules.extend({ weeklyHours: z.array(savedHours) }),
      specialDays: z.array(specialDays),
    }),
  },
  'PUT /api/admin/schedule': { access: 'owner', input: rules, output: done },
  /** Days off, or with `hours`, one-off hours. Where two overlap, the newer holds. */
  'POST /api/admin/special-days': {
    access: 'owner',
    status: 201,
    input: z
      .object({
        firstDate: date,
        lastDate: date.optional(),
        hours: hours.default([]),
        note: text(200).default(''),
      })
      .refine(({ firstDate, lastDate = firstDate }) => firstDate <= lastDate, {
        error: 'The last day cannot come before the first.',
        path: ['lastDate'],
      }),
    output: z.object({ id: z.number() }),
  },
  'DELETE /api/admin/special-days/:id': { access: 'owner', output: done },
} satisfies Entries;
