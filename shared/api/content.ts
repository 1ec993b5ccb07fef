import type { Entries } from './entry.ts';

export const contentApi = {} satisfies Entries;
