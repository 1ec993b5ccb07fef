// The rules for each kind of document, pictures aside. Both the editor and publishing check them.
import { z } from 'zod';
import { email, text } from './api/fields.ts';
import { minutesInLabel } from './content-figures.ts';
import { MAX_TAX_PERCENT } from './money.ts';

const LINE = 200;
const PASSAGE = 2_000;
export const PAGE = 30_000;
const MAX_MINUTES = 12 * 60;
const MAX_DOLLARS = 100_000;

const MISSING = 'Please fill this in.';

function required(maxLength: number): z.ZodType<string, string> {
  return z.string(MISSING).pipe(text(maxLength).min(1, MISSING));
}

function optional(maxLength: number): z.ZodType<string, string | null | undefined> {
  return text(maxLength)
    .nullish()
    .transform((value) => value ?? '');
}

function between(min: number, max: number): z.ZodNumber {
  const message = `Please enter a number from ${min} to ${max.toLocaleString('en-US')}.`;
  return z.number(message).min(min, message).max(max, message);
}

function whole(min: number, max: number): z.ZodNumber {
  return between(min, max).int('Please enter a whole number.');
}

function list<Row extends z.ZodType>(
  row: Row,
  maxRows: number,
): z.ZodType<z.output<Row>[], z.input<Row>[] | null | undefined> {
  return z
    .array(row)
    .max(maxRows, `Please keep this to ${maxRows} rows.`)
    .nullish()
    .transform((rows) => rows ?? []) as never;
}

const dollars = between(0, MAX_DOLLARS).multipleOf(0.01, 'Please enter dollars and cents.');

const BAD_LINK = 'Please enter a web address, such as instagram.com/yourname.';
const link = required(500)
  .transform((address) => (/^[a-z]+:/i.test(address) ? address : `https://${address}`))
  .pipe(z.url({ protocol: /^https?$/, hostname: z.regexes.domain, error: BAD_LINK }));

const zip = required(10)
  .pipe(z.string().regex(/^\d{5}([- ]?\d{4})?$/, 'Please enter a five-digit ZIP code.'))
  .transform((code) => code.slice(0, 5));

export const altText = optional(300);
export const hotspot = z.object({ x: between(0, 1), y: between(0, 1) });

export const siteFields = z.object({
  name: required(80),
  tagline: optional(LINE),
  description: optional(320),
  email,
  phone: optional(40),
  location: optional(LINE),
  homeBase: z.object({ town: required(80), state: required(40), zip }, MISSING),
  social: list(z.object({ label: required(40), url: link }), 12),
});

export const homeFields = z.object({
  badge: optional(80),
  headline: required(LINE),
  introHeading: optional(LINE),
  intro: optional(PASSAGE),
  steps: list(z.object({ title: required(80), text: optional(PASSAGE) }), 6),
  closingHeading: optional(LINE),
  closing: optional(PASSAGE),
});

export const aboutFields = z.object({ heading: optional(LINE), body: optional(PAGE) });

export const serviceSlug = z.object(
  {
    current: required(60).pipe(
      z.string().regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'Please use small letters, digits and hyphens.'),
    ),
  },
  MISSING,
);

const serviceMinutes = whole(5, MAX_MINUTES);

export const serviceFields = z
  .object({
    name: required(80),
    description: optional(PASSAGE),
    details: optional(PAGE),
    label: optional(40),
    minutes: serviceMinutes.nullish(),
    price: dollars.nullish(),
    retired: z.boolean().nullish(),
  })
  .refine(
    ({ minutes, label }) => serviceMinutes.safeParse(minutes ?? minutesInLabel(label)).success,
    {
      path: ['minutes'],
      error: 'Please enter the minutes, as the label does not say how long it is.',
    },
  );

export const portfolioFields = z.object({ category: optional(60) });

export const faqFields = z.object({ question: required(LINE), answer: required(PASSAGE) });

export const testimonialFields = z.object({
  quote: required(PASSAGE),
  name: required(80),
  detail: optional(LINE),
});

export const policyFields = z.object({
  depositPercent: between(0, 100),
  noticeHours: whole(0, 24 * 90),
  travelBands: list(z.object({ upToMiles: whole(1, 5000), fee: dollars }), 12)
    .refine(
      (bands) => new Set(bands.map((band) => band.upToMiles)).size === bands.length,
      'Two bands end at the same distance.',
    )
    .transform((bands) => bands.toSorted((a, b) => a.upToMiles - b.upToMiles)),
  salesTaxPercent: between(0, MAX_TAX_PERCENT).nullish(),
  terms: optional(PAGE),
  privacy: optional(PAGE),
});
