import { z } from 'zod';
import * as fields from '../../shared/content-fields.ts';
import { AppError } from '../../shared/errors.ts';

const queriedImage = z.object({
  alt: fields.altText,
  hotspot: z.looseObject({ x: z.number(), y: z.number() }).nullish(),
  crop: z
    .object({ top: z.number(), bottom: z.number(), left: z.number(), right: z.number() })
    .nullish(),
  asset: z.object({
    _id: z.string(),
    originalFilename: z.string().nullish(),
    metadata: z.object({
      lqip: z.string().nullish(),
      dimensions: z.object({ width: z.number().positive(), height: z.number().positive() }),
    }),
  }),
});

export type QueriedImage = z.output<typeof queriedImage>;

/** Clearing a picture in the Studio can leave its description behind, with no asset. */
const picture = z.preprocess(
  (image: { asset?: unknown } | null | undefined) => (image?.asset ? image : null),
  queriedImage.nullable(),
);

const _id = z.string();

const queryResult = z.object({
  site: fields.siteFields.extend({ logo: picture }),
  home: fields.homeFields.extend({ picture, introPicture: picture }),
  about: fields.aboutFields.extend({ picture }).nullable(),
  services: z
    .array(fields.serviceFields.safeExtend({ _id, slug: fields.serviceSlug, picture }))
    .refine((all) => all.some(({ retired }) => !retired), 'At least one must be on offer.')
    .refine(
      (all) => new Set(all.map(({ slug }) => slug.current)).size === all.length,
      'Two of them have the same address.',
    ),
  portfolio: z.array(
    fields.portfolioFields.extend({
      _id,
      _createdAt: z.string(),
      order: z.number().nullish(),
      picture,
    }),
  ),
  faq: z.array(fields.faqFields.extend({ _id })),
  testimonials: z.array(fields.testimonialFields.extend({ _id })),
  policies: fields.policyFields,
});

export type QueryResult = z.output<typeof queryResult>;

const sectionNames: Record<string, string> = {
  site: 'Site details',
  home: 'Home page',
  about: 'About',
  services: 'Services',
  portfolio: 'Portfolio',
  faq: 'FAQ',
  testimonials: 'Testimonials',
  policies: 'Policies',
};

/** "Services, no. 2, price: Please enter a number from 0 to 100,000." */
function describe({ path: [section = '', ...path], code, message }: z.core.$ZodIssue): string {
  const name = sectionNames[String(section)] ?? 'Content';
  if (path.length === 0 && code === 'invalid_type') return `${name}: nothing is published yet.`;
  const steps = path.map((step) =>
    typeof step === 'number'
      ? `no. ${step + 1}`
      : String(step).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`),
  );
  return `${[name, ...steps].join(', ')}: ${message}`;
}

/** Checks what a source answered, and names the first few faults in the owner's words. */
export function validate(answer: unknown): QueryResult {
  const { data, error } = queryResult.safeParse(answer);
  if (data) return data;
  throw new AppError('invalid', error.issues.slice(0, 5).map(describe).join(' '));
}
