import { z } from 'zod';
import type { Entries } from './entry.ts';
import { done, email, text } from './fields.ts';

const page = z.coerce.number().int().min(1).max(100_000).default(1);

const message = z.object({
  id: z.number(),
  recipient: z.string(),
  subject: z.string(),
  /** `unsent`: there was no Resend key. `lapsed`: its moment passed before it could go. */
  state: z.enum(['queued', 'sent', 'unsent', 'failed', 'lapsed']),
  error: z.string().nullable(),
  createdAt: z.number(),
  text: z.string(),
});
export type MailMessage = z.output<typeof message>;

const inquiry = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  service: z.string().nullable(),
  message: z.string(),
  createdAt: z.number(),
  answered: z.coerce.boolean(),
});
export type Inquiry = z.output<typeof inquiry>;

export const mailApi = {
  'POST /api/inquiries': {
    access: 'public',
    input: z.object({
      name: text(100).min(1, 'Please tell me your name.'),
      email,
      message: text(4000).min(1, 'Please write a few words about what you have in mind.'),
      serviceId: text(100).optional(),
    }),
    output: done,
    status: 201,
  },
  'GET /api/admin/inquiries': {
    access: 'owner',
    input: z.object({ page }),
    output: z.object({ inquiries: z.array(inquiry), hasMore: z.boolean() }),
  },
  'PATCH /api/admin/inquiries/:id': {
    access: 'owner',
    input: z.object({ answered: z.boolean() }),
    output: done,
  },
  'DELETE /api/admin/inquiries/:id': { access: 'owner', output: done },
  'GET /api/admin/mail': {
    access: 'owner',
    input: z.object({ page, reference: text(20).toUpperCase().optional() }),
    output: z.object({
      /** Those that failed come first, then the newest. */
      messages: z.array(message),
      hasMore: z.boolean(),
      canSend: z.boolean(),
    }),
  },
  'POST /api/admin/mail/:id/retry': { access: 'owner', output: done },
  'POST /api/admin/mail/:id/dismiss': { access: 'owner', output: done },
} satisfies Entries;
