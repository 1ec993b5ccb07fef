import type { Entries } from './entry.ts';

export const depositsApi = {} satisfies Entries;
