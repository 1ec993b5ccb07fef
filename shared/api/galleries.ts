import type { Entries } from './entry.ts';

export const galleriesApi = {} satisfies Entries;
