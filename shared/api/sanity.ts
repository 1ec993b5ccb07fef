import type { Entries } from './entry.ts';
import { done } from './fields.ts';

export const sanityApi = {
  'POST /api/webhooks/sanity': { access: 'signed', output: done },
} satisfies Entries;
