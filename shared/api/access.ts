import { z } from 'zod';
import type { Entries } from './entry.ts';
import { done, email } from './fields.ts';

export const MIN_PASSWORD_LENGTH = 15;

const MISSING = 'Enter email and password.';

const password = z.string(MISSING).min(1, MISSING).max(256, 'Please use 256 characters at most.');
const newPassword = password.min(
  MIN_PASSWORD_LENGTH,
  `Please use at least ${MIN_PASSWORD_LENGTH} characters. A few ordinary words will do.`,
);

export const accessApi = {
  'GET /api/health': { access: 'public', output: z.object({ ok: z.boolean() }) },
  'GET /api/admin/session': {
    access: 'public',
    output: z.object({
      /** Null unless the owner is signed in. */
      email: z.string().nullable(),
      timeZone: z.string(),
      needsSetup: z.boolean(),
      devBypass: z.boolean(),
    }),
  },
  'POST /api/admin/setup': {
    access: 'public',
    input: z.object({ token: z.string().max(100), email, password: newPassword }),
    output: done,
  },
  'POST /api/admin/login': {
    access: 'public',
    input: z.object({ password, email: z.string(MISSING).trim().min(1, MISSING).pipe(email) }),
    output: done,
  },
  'POST /api/admin/dev-bypass': {
    access: 'public',
    input: z.object({ token: z.string().max(256) }),
    output: done,
  },
  'POST /api/admin/logout': { access: 'public', output: done },
  'PUT /api/admin/password': {
    access: 'owner',
    input: z.object({ current: z.string().max(256), password: newPassword }),
    output: done,
  },
} satisfies Entries;
