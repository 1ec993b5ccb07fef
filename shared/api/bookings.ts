import type { Entries } from './entry.ts';

export const bookingsApi = {} satisfies Entries;
