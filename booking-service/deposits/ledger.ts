import type { LedgerEntry } from '../../shared/api/deposits.ts';
import { AppError } from '../../shared/errors.ts';
import type { EntryKind, Method } from '../../shared/payments.ts';
import type { Context } from '../platform/context.ts';

export interface Entry extends LedgerEntry {
  bookingId: string;
  sourceId: string;
  reverses: number | null;
}

export interface NewEntry {
  bookingId: string;
  kind: EntryKind;
  method: Method;
  cents: number;
  date: string;
  sourceId: string;
  note?: string;
  reverses?: number;
}

/** Whose money it is. A deleted booking still has a payer. */
export interface Payer {
  id: string;
  reference: string;
  name: string;
  email: string;
  serviceName: string;
  status: string;
}

const SELECT = `
  SELECT id, booking_id AS bookingId, kind, method, cents, date, note, source_id AS sourceId,
    reverses, is_void AS isVoid,
    iif(kind = 'payment' AND NOT is_void, max(0, cents + coalesce(
      (SELECT sum(cents) FROM payments WHERE reverses = entry.id AND NOT is_void), 0)), 0) AS refundable
  FROM payments entry`;

function selectEntries({ db }: Context, where: string, value: unknown): Entry[] {
  return db
    .all<Entry>(`${SELECT} WHERE ${where} ORDER BY date, id`, value)
    .map((row) => ({ ...row, isVoid: Boolean(row.isVoid) }));
}

export function ledgerOf(context: Context, bookingId: string): Entry[] {
  return selectEntries(context, 'booking_id = ?', bookingId);
}

export function getEntryBySource(context: Context, sourceId: string): Entry | undefined {
  return selectEntries(context, 'source_id = ?', sourceId)[0];
}

export function requireEntry(context: Context, id: number | string): Entry {
  const [entry] = selectEntries(context, 'id = ?', id);
  if (!entry) throw new AppError('not-found', 'That payment does not exist.');
  return entry;
}

/** The ledger only grows: a wrong entry is made void, never changed or removed. */
export function addEntry(context: Context, entry: NewEntry): Entry {
  const { lastInsertRowid } = context.db.run(
    `INSERT INTO payments
       (booking_id, kind, method, cents, date, note, source_id, reverses, is_void, recorded_at)
     VALUES (@bookingId, @kind, @method, @cents, @date, @note, @sourceId, @reverses, 0, @now)`,
    { note: '', reverses: null, ...entry, now: context.now() },
  );
  return requireEntry(context, Number(lastInsertRowid));
}

export function voidEntry({ db }: Context, id: number): void {
  db.run('UPDATE payments SET is_void = 1 WHERE id = ?', id);
}

export function getPayer({ db }: Context, bookingId: string): Payer | undefined {
  return db.get(
    'SELECT id, reference, name, email, service_name AS serviceName, status FROM payers WHERE id = ?',
    bookingId,
  );
}
