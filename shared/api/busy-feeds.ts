import { z } from 'zod';
import type { Entries } from './entry.ts';
import { done, text } from './fields.ts';

const NO_ADDRESS = 'Paste your calendar’s address.';

const busyFeed = z.object({
  id: z.number(),
  name: z.string(),
  /** The rest of the address is a secret, and never leaves the service. */
  host: z.string(),
  readAt: z.number(),
  /** How many busy times lie ahead. */
  upcoming: z.number(),
  problem: z.string().nullable(),
});

export type BusyFeed = z.output<typeof busyFeed>;

export const busyFeedsApi = {
  'GET /api/admin/busy-feeds': { access: 'owner', output: z.object({ feeds: z.array(busyFeed) }) },
  'POST /api/admin/busy-feeds': {
    access: 'owner',
    input: z.object({
      url: z
        .string(NO_ADDRESS)
        .trim()
        .min(1, NO_ADDRESS)
        .max(2000, 'Please keep this to 2000 characters.'),
      name: text(80).default(''),
    }),
    output: done,
    status: 201,
  },
  'POST /api/admin/busy-feeds/:id/refresh': { access: 'owner', output: done },
  'DELETE /api/admin/busy-feeds/:id': { access: 'owner', output: done },
} satisfies Entries;
