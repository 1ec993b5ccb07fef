import { z } from 'zod';
import { STATUSES } from '../booking.ts';
import { decision, ledgerEntry } from './deposits.ts';
import type { Entries } from './entry.ts';
import { done, text } from './fields.ts';

const task = z.object({
  reference: z.string(),
  name: z.string(),
  date: z.string(),
  cents: z.int().optional(),
});

/** The first few, and how many there are in all. */
const tasks = z.object({ total: z.int(), first: z.array(task) });

const today = z.object({
  decisions: z.array(decision),
  requests: tasks,
  unpriced: tasks,
  deposits: tasks,
  balances: tasks,
  picks: tasks,
  galleries: tasks,
  inquiries: z.int(),
  failedMail: z.int(),
});

const month = z.object({ month: z.string(), bookings: z.int(), cents: z.int() });

/** A client is her e-mail address. A booking that has none stands alone, under its own id. */
const clientKey = text(254).toLowerCase().min(1, 'Please choose a client.');

const clientSummary = z.object({
  key: z.string(),
  name: z.string(),
  email: z.string(),
  bookings: z.int(),
});

const clientFile = z.object({
  name: z.string(),
  email: z.string(),
  inquiries: z.int(),
  messages: z.int(),
  /** Her bookings that are still to come, which stand in the way of erasing her. */
  upcoming: z.array(z.string()),
  bookings: z.array(
    z.object({
      id: z.string(),
      reference: z.string(),
      serviceName: z.string(),
      status: z.enum([...STATUSES, 'deleted']),
      date: z.string().nullable(),
      photos: z.int(),
      ledger: z.array(ledgerEntry),
    }),
  ),
});

export type Today = z.output<typeof today>;
export type Task = z.output<typeof task>;
export type Tasks = z.output<typeof tasks>;
export type Month = z.output<typeof month>;
export type ClientSummary = z.output<typeof clientSummary>;
export type ClientFile = z.output<typeof clientFile>;

export const recordsApi = {
  'GET /api/admin/today': { access: 'owner', output: today },
  'GET /api/admin/months': {
    access: 'owner',
    input: z.object({ year: z.coerce.number<number>().int().min(1970).max(9998).optional() }),
    output: z.object({ year: z.int(), months: z.array(month) }),
  },
  'GET /api/admin/bookings.csv': { access: 'owner', output: 'raw' },
  'GET /api/admin/payments.csv': { access: 'owner', output: 'raw' },
  'GET /api/admin/clients': {
    access: 'owner',
    input: z.object({
      q: text(200).default(''),
      page: z.coerce.number<number>().int().min(1).max(100_000).default(1),
    }),
    output: z.object({ clients: z.array(clientSummary), total: z.int(), pages: z.int() }),
  },
  'GET /api/admin/client': {
    access: 'owner',
    input: z.object({ key: clientKey }),
    output: clientFile,
  },
  'GET /api/admin/client/export': {
    access: 'owner',
    input: z.object({ key: clientKey }),
    output: 'raw',
  },
  'POST /api/admin/client/erase': {
    access: 'owner',
    input: z.object({ key: clientKey, typedName: text(200) }),
    output: done,
  },
} satisfies Entries;
