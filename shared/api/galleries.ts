import { z } from 'zod';
import { STATUSES } from '../booking.ts';
import {
  DOWNLOAD_SIZES,
  GALLERY_STATES,
  MAX_MESSAGE_LENGTH,
  MAX_NOTE_LENGTH,
  NO_FILES,
  STAGES,
} from '../gallery.ts';
import type { Entries } from './entry.ts';
import { done, text } from './fields.ts';

const MAX_CHOSEN = 20_000;
const BAD_LIMIT = `The number of picks must be a whole number from 1 to ${MAX_CHOSEN}.`;

const galleryPhoto = z.object({
  id: z.string(),
  name: z.string(),
  width: z.number(),
  height: z.number(),
  bytes: z.number(),
  webBytes: z.number(),
  thumbhash: z.string(),
  previews: z.array(z.object({ width: z.number(), url: z.string() })),
  originalUrl: z.string(),
});
export type GalleryPhoto = z.output<typeof galleryPhoto>;

export const photoList = z.object({ photos: z.array(galleryPhoto) });
export type PhotoList = z.output<typeof photoList>;

const visit = z.object({
  /** `owner` means that she is previewing it. */
  level: z.enum(['viewer', 'client', 'owner']),
  booking: z.object({
    id: z.string(),
    reference: z.string(),
    name: z.string(),
    status: z.enum(STATUSES),
    date: z.string(),
    time: z.string(),
    timeZone: z.string(),
    serviceName: z.string(),
    durationLabel: z.string(),
  }),
  gallery: z.object({
    state: z.enum(GALLERY_STATES),
    count: z.number(),
    cover: galleryPhoto.nullable(),
    lastDay: z.string().nullable(),
    downloadSizes: z.array(z.enum(DOWNLOAD_SIZES)),
  }),
  /** The first screens of them. `nextUrl` has the rest. */
  photos: z.array(galleryPhoto),
  nextUrl: z.string().optional(),
  archiveUrl: z.string(),
});
export type Visit = z.output<typeof visit>;

const mark = z.object({ favorite: z.boolean(), note: z.string(), consent: z.boolean() });
export type Mark = z.output<typeof mark>;

const picks = z.object({
  /** By photo id, for the photos that have any. */
  marks: z.record(z.string(), mark),
  limit: z.number().nullable(),
  /** The photos that she last sent as her picks. */
  sent: z.array(z.string()),
  /** Some photo of hers may be, or is, in the portfolio. */
  hasConsent: z.boolean(),
  shareLink: z.string(),
});
export type Picks = z.output<typeof picks>;

const downloadSize = z.enum(DOWNLOAD_SIZES).default('original');
const archiveName = z
  .templateLiteral([z.enum(['all', 'selected', 'favorite']), '-', z.enum(['images', 'photos'])])
  .default('all-photos');

const download = z.object({
  archiveUrl: z.string(),
  /** The exact length of the zip. */
  bytes: z.number(),
  date: z.string(),
  files: z.array(
    z.object({ name: z.string(), bytes: z.number(), crc32: z.number(), url: z.string() }),
  ),
  /** The names of those that are left out. */
  unreadable: z.array(z.string()),
});
export type Download = z.output<typeof download>;

const delivery = z.object({
  bookingId: z.string(),
  email: z.string(),
  canMail: z.boolean(),
  timeZone: z.string(),
  state: z.enum(GALLERY_STATES),
  stage: z.enum(STAGES).nullable(),
  counts: z.object({
    ready: z.number(),
    processing: z.number(),
    failed: z.number(),
    passedOver: z.number(),
  }),
  deliveredAt: z.number().nullable(),
  openedAt: z.number().nullable(),
  downloadedAt: z.number().nullable(),
  lastDay: z.string().nullable(),
  areDownloadsHeld: z.boolean(),
  pickLimit: z.number().nullable(),
  picksSentAt: z.number().nullable(),
  /** For Lightroom's text filter. */
  pickList: z.string(),
  marked: z.array(
    mark.extend({
      id: z.string(),
      name: z.string(),
      thumbnailUrl: z.string(),
      picked: z.boolean(),
      inPortfolio: z.boolean(),
    }),
  ),
  unreadable: z.array(z.string()),
});
export type Delivery = z.output<typeof delivery>;

export const galleriesApi = {
  // First, because it is asked for most and routes are tried in order.
  /** `size` is the width of a preview, or else `original` or `web` for a download. */
  'GET /api/visits/:bookingId/photos/:photoId/:size': { access: 'viewer', output: 'raw' },
  /** A `photoList`, compressed ahead of time. */
  'GET /api/visits/:bookingId/photos': {
    access: 'viewer',
    input: z.object({
      part: z.enum(['all', 'rest']).default('all'),
      preview: z.string().optional(),
    }),
    output: 'raw',
  },
  'POST /api/access': {
    access: 'public',
    input: z.object({
      code: z.string('Enter your access code.').max(500, 'That is too long to be a code or link.'),
      email: z.string().trim().toLowerCase().max(254).optional(),
    }),
    output: visit,
  },
  'GET /api/visits/:bookingId/gallery': {
    access: 'viewer',
    input: z.object({ preview: z.string().optional() }),
    output: visit,
  },
  /** Public, so that it also clears the cookies of a visit that has already ended. */
  'POST /api/visits/:bookingId/sign-out': { access: 'public', output: done },

  'POST /api/visits/:bookingId/downloads': {
    access: 'viewer',
    maxBytes: 512 * 1024,
    input: z.object({
      /** All of them, when not given. */
      photoIds: z.array(z.string().max(32)).min(1, NO_FILES).max(MAX_CHOSEN).optional(),
      size: downloadSize,
      name: archiveName,
    }),
    output: download,
  },
  'GET /api/visits/:bookingId/archive': {
    access: 'viewer',
    input: z.object({ selection: z.string().optional(), size: downloadSize, name: archiveName }),
    output: 'raw',
  },

  'GET /api/visits/:bookingId/picks': { access: 'client', output: picks },
  'POST /api/visits/:bookingId/picks': { access: 'client', output: picks },
  'PATCH /api/visits/:bookingId/marks/:photoId': {
    access: 'client',
    input: mark.extend({ note: text(MAX_NOTE_LENGTH) }).partial(),
    output: mark,
  },
  'DELETE /api/visits/:bookingId/consent': { access: 'client', output: picks },

  'GET /api/admin/gallery-count': { access: 'owner', output: z.object({ galleries: z.number() }) },
  'GET /api/admin/bookings/:reference/delivery': { access: 'owner', output: delivery },
  'PATCH /api/admin/bookings/:reference/delivery': {
    access: 'owner',
    input: z.object({
      lastDay: z.iso.date('Choose a valid date.').nullish(),
      pickLimit: z.int(BAD_LIMIT).min(1, BAD_LIMIT).max(MAX_CHOSEN, BAD_LIMIT).nullish(),
    }),
    output: done,
  },
  /** Hides the photos again, and deletes nothing. */
  'DELETE /api/admin/bookings/:reference/delivery': { access: 'owner', output: done },
  'POST /api/admin/bookings/:reference/deliver': {
    access: 'owner',
    input: z.object({
      stage: z.enum(STAGES).default('final'),
      message: text(MAX_MESSAGE_LENGTH).optional(),
      /** Sends the mail even if this stage was already delivered. */
      again: z.boolean().optional(),
    }),
    output: done,
  },
  'POST /api/admin/bookings/:reference/include-unpicked': { access: 'owner', output: done },
  'GET /api/admin/bookings/:reference/picks.csv': { access: 'owner', output: 'raw' },
  'PUT /api/admin/bookings/:reference/portfolio/:photoId': { access: 'owner', output: done },
  'DELETE /api/admin/bookings/:reference/portfolio/:photoId': { access: 'owner', output: done },
} satisfies Entries;
