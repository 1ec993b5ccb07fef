import type { Entries } from './entry.ts';

export const upkeepApi = {} satisfies Entries;
