import { AppError } from '../../../shared/errors.ts';

export const MAX_BUSY_TIMES = 50_000;

/** What one calendar yields. */
export interface Reading {
  /** The calendar's own name for itself, or nothing. */
  name: string;
  times: [start: number, end: number, title: string][];
  /** The titles of events whose times could not be read. */
  unreadable: string[];
}

/** A reason why a calendar cannot be read. It never quotes the address, which is a secret. */
export function feedError(reason: string): AppError {
  return new AppError('invalid', reason, 'url');
}
