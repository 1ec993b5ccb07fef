import type { Entries } from './entry.ts';

export const mailApi = {} satisfies Entries;
