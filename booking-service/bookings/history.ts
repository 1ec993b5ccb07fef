import type { Actor } from '../../shared/booking.ts';
import type { Context } from '../platform/context.ts';

export interface HistoryLine {
  at: number;
  actor: Actor;
  text: string;
}

/** `text` is a short phrase in the past tense, such as "Confirmed". By default only the owner reads it. */
export function recordHistory(
  { db, now }: Context,
  bookingId: string,
  actor: Actor,
  text: string,
  { forClient = false } = {},
): void {
  db.run(
    'INSERT INTO booking_history (booking_id, at, actor, text, for_client) VALUES (?, ?, ?, ?, ?)',
    bookingId,
    now(),
    actor,
    text,
    Number(forClient),
  );
}

/** Newest first. */
export function historyOf(
  { db }: Context,
  bookingId: string,
  { forClient = false } = {},
): HistoryLine[] {
  return db.all(
    `SELECT at, actor, text FROM booking_history WHERE booking_id = ? AND for_client >= ?
     ORDER BY id DESC`,
    bookingId,
    Number(forClient),
  );
}
