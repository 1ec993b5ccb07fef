import { z } from 'zod';
import { PHOTO_STATES } from '../photo.ts';
import type { Entries } from './entry.ts';
import { done } from './fields.ts';

const MAX_IDS = 20_000;

const id = z.string().max(32);
const ids = z.array(id).max(MAX_IDS, 'Please choose 20,000 photos at most.');
const manyIds = { access: 'owner', maxBytes: 512 * 1024 } as const;

const managedPhoto = z.object({
  id: z.string(),
  name: z.string(),
  state: z.enum(PHOTO_STATES),
  error: z.string().nullable(),
  width: z.number(),
  height: z.number(),
  bytes: z.number(),
  version: z.string(),
  stamp: z.string().nullable(),
  /** Of its previews. */
  widths: z.array(z.number()),
  namesakeId: z.string().nullable(),
  isPassedOver: z.boolean(),
});

export type ManagedPhoto = z.output<typeof managedPhoto>;

export const photosApi = {
  'ALL /api/admin/uploads': { access: 'owner', output: 'raw' },
  'ALL /api/admin/uploads/:id': { access: 'owner', output: 'raw' },
  'GET /api/admin/bookings/:reference/photos': {
    access: 'owner',
    output: z.object({
      bookingId: z.string(),
      coverId: z.string().nullable(),
      /** False while the photos stand in capture order. */
      isArranged: z.boolean(),
      photos: z.array(managedPhoto),
    }),
  },
  'POST /api/admin/bookings/:reference/photos/remove': {
    ...manyIds,
    input: z.object({ ids }),
    output: z.object({ removed: z.number() }),
  },
  'POST /api/admin/bookings/:reference/photos/move': {
    ...manyIds,
    input: z.object({ ids, before: id.nullable() }),
    output: done,
  },
  'PUT /api/admin/bookings/:reference/photos/order': {
    access: 'owner',
    input: z.object({ by: z.enum(['capture-time', 'name']) }),
    output: done,
  },
  'PUT /api/admin/bookings/:reference/photos/cover': {
    access: 'owner',
    input: z.object({ id }),
    output: done,
  },
  'POST /api/admin/bookings/:reference/photos/re-edits': {
    ...manyIds,
    input: z.object({ ids, choice: z.enum(['replace', 'keep-both']) }),
    output: done,
  },
  'POST /api/admin/bookings/:reference/photos/retry': {
    access: 'owner',
    input: z.object({ id }),
    output: done,
  },
} satisfies Entries;
