import { z } from 'zod';
import type { Entries } from './entry.ts';
import { done } from './fields.ts';

const check = z.object({
  name: z.string(),
  /** `advice`: it works, but something is worth setting up. `problem`: something is failing. */
  state: z.enum(['ok', 'advice', 'problem']),
  finding: z.string(),
  mend: z.string().optional(),
});
export type Check = z.output<typeof check>;

export const upkeepApi = {
  'GET /api/admin/status': {
    access: 'owner',
    output: z.object({
      checks: z.array(check),
      failedJobs: z.array(z.object({ id: z.number(), title: z.string(), error: z.string() })),
    }),
  },
  'POST /api/admin/jobs/:id/retry': { access: 'owner', output: done },
} satisfies Entries;
