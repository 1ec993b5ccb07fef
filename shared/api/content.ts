import { z } from 'zod';
import { altText, hotspot } from '../content-fields.ts';
import type { Entries } from './entry.ts';
import { done } from './fields.ts';

export const MAX_CHOSEN = 5_000;
/** Room for the terms and the privacy text at full length, in any script. */
const MAX_DOCUMENT_BYTES = 256 * 1024;

export const checklistStep = z.enum([
  'details',
  'portfolio',
  'samples',
  'services',
  'about',
  'policies',
  'hours',
  'payment',
]);
export type ChecklistStep = z.output<typeof checklistStep>;

/** A picture field as the editor sends it. */
export const chosenPicture = z.object({
  assetId: z.string().max(100),
  alt: altText,
  hotspot: hotspot.optional(),
});

const editorPicture = z.object({
  assetId: z.string(),
  alt: z.string(),
  hotspot,
  width: z.number(),
  height: z.number(),
  thumbnailUrl: z.string(),
  url: z.string(),
  sample: z.boolean(),
});
export type EditorPicture = z.output<typeof editorPicture>;

/** A document's fields by name. Each type's rules are in content-fields.ts. */
const values = z.record(z.string(), z.unknown());
const editorDocument = z.object({ id: z.string(), values });
export type EditorDocument = z.output<typeof editorDocument>;

const ids = z
  .array(z.string().max(100))
  .min(1)
  .max(MAX_CHOSEN, `Please choose at most ${MAX_CHOSEN.toLocaleString('en-US')} at a time.`);

export const contentApi = {
  'GET /api/admin/site': {
    access: 'owner',
    output: z.object({
      state: z.enum(['live', 'publishing', 'failed']),
      failure: z.string().nullable(),
      publishedAt: z.number(),
      /** Set when Sanity is the source. */
      studioUrl: z.string().nullable(),
      checklist: z.array(z.object({ step: checklistStep, done: z.boolean() })),
    }),
  },
  'POST /api/admin/site/publish': { access: 'owner', output: done },
  'POST /api/admin/site/checklist': {
    access: 'owner',
    input: z.object({ step: checklistStep }),
    output: done,
  },
  'POST /api/admin/site/remove-samples': { access: 'owner', output: done },
  'POST /api/admin/site/newest-first': { access: 'owner', output: done },

  'GET /api/admin/documents/:type': {
    access: 'owner',
    output: z.object({ documents: z.array(editorDocument) }),
  },
  'POST /api/admin/documents/:type': {
    access: 'owner',
    input: z.object({ values }),
    output: z.object({ id: z.string() }),
    status: 201,
    maxBytes: MAX_DOCUMENT_BYTES,
  },
  /** Changes only the fields that it names, so that two open forms do not undo each other. */
  'PATCH /api/admin/documents/:type': {
    access: 'owner',
    input: z.object({ ids, values }),
    output: done,
    maxBytes: MAX_DOCUMENT_BYTES,
  },
  'POST /api/admin/documents/:type/move': {
    access: 'owner',
    input: z.object({ ids, before: z.string().max(100).nullable() }),
    output: done,
    maxBytes: MAX_DOCUMENT_BYTES,
  },
  'POST /api/admin/documents/:type/remove': {
    access: 'owner',
    input: z.object({ ids }),
    output: done,
    maxBytes: MAX_DOCUMENT_BYTES,
  },

  'GET /api/admin/pictures': {
    access: 'owner',
    output: z.object({ pictures: z.array(editorPicture) }),
  },
  'ALL /api/admin/picture-uploads': { access: 'owner', output: 'raw' },
  'ALL /api/admin/picture-uploads/:id': { access: 'owner', output: 'raw' },
} satisfies Entries;
