import type { Entries } from './entry.ts';

export const recordsApi = {} satisfies Entries;
