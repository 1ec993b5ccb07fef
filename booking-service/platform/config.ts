import path from 'node:path';
import { z } from 'zod';
import { email } from '../../shared/api/fields.ts';
import { AppError } from '../../shared/errors.ts';
import { isTimeZone } from '../../shared/time.ts';

function wholeNumber(min: number, max: number): z.ZodCoercedNumber {
  const message = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number(message).int(message).min(min, message).max(max, message);
}

const address = z.url({ protocol: /^https?$/, error: 'must begin with http:// or https://' });
const flag = z.stringbool('must be true or false').default(false);

const settings = z.object({
  PORT: wholeNumber(0, 65535).default(4321),
  HOST: z.string().default('127.0.0.1'),
  DATA_DIR: z
    .string()
    .transform((folder) => path.resolve(folder))
    .prefault('data'),
  SITE_URL: address
    .transform((url) => new URL(url))
    .refine((url) => url.pathname === '/', 'must have no path, like https://example.com')
    .transform((url) => url.origin)
    .optional(),
  TRUST_PROXY: wholeNumber(0, 10).default(0),
  TIME_ZONE: z
    .string()
    .refine(isTimeZone, 'must be a zone such as America/New_York')
    .default('America/New_York'),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  NODE_ENV: z.string().optional(),

  // Sign-in
  ADMIN_EMAIL: email.optional(),
  ADMIN_PASSWORD: z.string().min(8, 'must have at least 8 characters').max(256).optional(),
  DEV_ADMIN_TOKEN: z.string().optional(),

  // Mail
  RESEND_API_KEY: z.string().optional(),
  RESEND_BASE_URL: address.optional(),
  MAIL_FROM: email.optional(),

  // Content
  SANITY_PROJECT_ID: z
    .string()
    .regex(/^[a-z0-9-]+$/, 'must be the id shown at sanity.io/manage, such as ab12cd34')
    .optional(),
  SANITY_DATASET: z
    .string()
    .regex(/^[a-z0-9][a-z0-9_-]{0,63}$/, 'must be a dataset name, such as production')
    .default('production'),
  SANITY_TOKEN: z.string().optional(),
  SANITY_WEBHOOK_SECRET: z.string().optional(),
  SANITY_STUDIO_URL: address.default('http://localhost:3333'),
  SANITY_API_HOST: address.optional(),
  SANITY_TIMEOUT_SECONDS: wholeNumber(1, 600).default(20),

  // Calendars
  ALLOW_PRIVATE_CALENDARS: flag,

  // Payments
  STRIPE_SECRET_KEY: z.string().optional(),
  STRIPE_WEBHOOK_SECRET: z.string().optional(),
  STRIPE_BASE_URL: address.default('https://api.stripe.com'),
  STRIPE_TIMEOUT_SECONDS: wholeNumber(1, 80).default(10),

  // Photos and downloads
  MAX_DOWNLOAD_MB: wholeNumber(1, 10_000_000).default(50_000),
  MIN_FREE_DISK_MB: wholeNumber(0, 1_000_000_000).default(1024),

  // Storage and backups
  MEDIA_STORE: z
    .string()
    .regex(/^(disk|s3:\/\/[^/\s]+(\/\S*)?)$/, 'must be disk, s3://bucket or s3://bucket/folder')
    .transform((place) => place.replace(/\/+$/, ''))
    .default('disk'),
  BACKUP_TO: z
    .string()
    .refine((place) => !/^(?!s3:)\w+:\/\//.test(place), 'must be a folder or s3://bucket/folder')
    .optional(),
  S3_ENDPOINT: address.optional(),
  S3_REGION: z.string().default('us-east-1'),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  S3_TIMEOUT_SECONDS: wholeNumber(1, 600).default(30),
});

export type Config = z.output<typeof settings>;

/** Each setting on the left is of no use without the one on the right. */
const needs: [keyof Config, keyof Config][] = [
  ['ADMIN_EMAIL', 'ADMIN_PASSWORD'],
  ['ADMIN_PASSWORD', 'ADMIN_EMAIL'],
  ['RESEND_API_KEY', 'MAIL_FROM'],
  ['STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET'],
  ['SANITY_TOKEN', 'SANITY_PROJECT_ID'],
  ['SANITY_WEBHOOK_SECRET', 'SANITY_PROJECT_ID'],
  ['S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'],
];

export function readConfig(env: Record<string, string | undefined>): Config {
  const given = Object.entries(env)
    .map(([name, value]) => [name, name === 'ADMIN_PASSWORD' ? value : value?.trim()])
    .filter(([, value]) => value);
  const { data, error } = settings.safeParse(Object.fromEntries(given));
  const problems = data
    ? needs
        .filter(([name, needed]) => data[name] && !data[needed])
        .map(([name, needed]) => `${needed}: must be set along with ${name}`)
    : error.issues.map((issue) => `${issue.path.join('.')}: ${issue.message}`);

  if (data && problems.length === 0) return data;
  throw new AppError('invalid', `Please correct these settings.\n  ${problems.join('\n  ')}`);
}
