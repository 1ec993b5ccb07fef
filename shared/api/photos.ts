import type { Entries } from './entry.ts';

export const photosApi = {} satisfies Entries;
