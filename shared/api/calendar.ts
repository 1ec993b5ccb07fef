import type { Entries } from './entry.ts';

export const calendarApi = {} satisfies Entries;
