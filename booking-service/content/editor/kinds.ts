import type { z } from 'zod';
import * as fields from '../../../shared/content-fields.ts';
import { AppError } from '../../../shared/errors.ts';
import type { QueryResult } from '../validate.ts';

/** A type of document, as the editor treats it. A singleton's id is its type. */
export interface Kind {
  type: string;
  /** Where the query puts it. */
  section: keyof QueryResult;
  rules: z.ZodObject;
  pictures?: string[];
  /** Sanity's type for the rows of each list field. */
  rows?: Record<string, string>;
  may?: Action[];
}

type Action = 'add' | 'move' | 'remove';

const ANYTHING: Action[] = ['add', 'move', 'remove'];

export const KINDS: Kind[] = [
  {
    type: 'siteDetails',
    section: 'site',
    rules: fields.siteFields,
    pictures: ['logo'],
    rows: { social: 'socialLink' },
  },
  {
    type: 'homePage',
    section: 'home',
    rules: fields.homeFields,
    pictures: ['picture', 'introPicture'],
    rows: { steps: 'step' },
  },
  { type: 'aboutPage', section: 'about', rules: fields.aboutFields, pictures: ['picture'] },
  {
    type: 'policies',
    section: 'policies',
    rules: fields.policyFields,
    rows: { travelBands: 'travelBand' },
  },
  // A service is retired and never removed, because bookings name it.
  {
    type: 'service',
    section: 'services',
    rules: fields.serviceFields,
    pictures: ['picture'],
    may: ['add', 'move'],
  },
  {
    type: 'portfolioPicture',
    section: 'portfolio',
    rules: fields.portfolioFields,
    pictures: ['picture'],
    may: ['move', 'remove'],
  },
  { type: 'faq', section: 'faq', rules: fields.faqFields, may: ANYTHING },
  { type: 'testimonial', section: 'testimonials', rules: fields.testimonialFields, may: ANYTHING },
];

export function requireKind(type: string, action?: Action): Kind {
  const kind = KINDS.find((one) => one.type === type);
  if (!kind) throw new AppError('not-found', 'There is no such type of document.');
  if (action && !kind.may?.includes(action)) {
    throw new AppError('invalid', `You cannot ${action} a document of the type ${type}.`);
  }
  return kind;
}
