import { z } from 'zod';
import { formatMoney, MAX_CENTS, MAX_TAX_PERCENT, parseMoney, parsePercent } from '../money.ts';
import { HAND_METHODS, MAX_EXTRA_LINES, METHODS } from '../payments.ts';
import type { Entries } from './entry.ts';
import { done, text } from './fields.ts';

const BAD_AMOUNT = `Please enter an amount such as $1,250 or 62.50, up to ${formatMoney(MAX_CENTS)}.`;

/** Dollars as typed, into cents. */
const amount = z
  .string(BAD_AMOUNT)
  .max(40, BAD_AMOUNT)
  .transform(parseMoney)
  .pipe(z.int(BAD_AMOUNT));
const someAmount = amount.refine((cents) => cents > 0, 'Please enter an amount above $0.');
/** Left empty, it is still to be quoted. */
const openAmount = z.preprocess(
  (typed: string) => (typeof typed === 'string' && !typed.trim() ? null : typed),
  amount.nullable(),
);

function percent(max: number): z.ZodType<number, string> {
  const message = `Please enter a percentage from 0 to ${max}.`;
  return z.string(message).transform(parsePercent).pipe(z.number(message).max(max, message));
}

/** Sent again with the same id, a payment or refund is entered once. */
const requestId = z.string().regex(/^[\w-]{8,64}$/);

const quote = z.object({
  lines: z.array(z.object({ label: z.string(), cents: z.int().nullable(), taxed: z.boolean() })),
  depositPercent: z.number(),
  taxPercent: z.number(),
  sums: z.object({ subtotal: z.int(), tax: z.int(), total: z.int(), deposit: z.int() }).nullable(),
});

const receipt = z.object({
  id: z.int(),
  kind: z.enum(['payment', 'refund', 'dispute']),
  method: z.enum(METHODS),
  /** Negative for money that went back. */
  cents: z.int(),
  date: z.string(),
});

export const ledgerEntry = receipt.extend({
  note: z.string(),
  /** A mistake that she struck out, a refund that failed, or a dispute that she won. */
  isVoid: z.boolean(),
  refundable: z.int(),
});

export const decision = z.object({
  id: z.int(),
  reference: z.string(),
  name: z.string(),
  hasBooking: z.boolean(),
  text: z.string(),
  cents: z.int(),
  /** The payment that a refund would come out of, where a refund is one of her choices. */
  payment: ledgerEntry.nullable(),
});

const agreement = z.object({ name: z.string(), terms: z.string(), acceptedAt: z.int() });

const statement = z.object({
  business: z.object({ name: z.string(), email: z.string() }),
  reference: z.string(),
  clientName: z.string(),
  date: z.string(),
  time: z.string(),
  timeZone: z.string(),
  status: z.string(),
  quote,
  paid: z.int(),
  /** What is left to pay: nothing once canceled, and null while there is no total. */
  balance: z.int().nullable(),
  due: z.object({ purpose: z.enum(['deposit', 'balance']), cents: z.int() }).nullable(),
  /** A checkout was completed, and Stripe has yet to say that the money came. */
  isProcessing: z.boolean(),
  downloadsHeld: z.boolean(),
  agreement: agreement.nullable(),
  receipts: z.array(receipt),
});

const clientStatement = statement.extend({
  terms: z.object({ text: z.string(), version: z.string() }),
  takesCards: z.boolean(),
  /** Null until the terms are accepted. */
  instructions: z.string().nullable(),
});

const ownerStatement = statement.extend({
  parts: z.object({
    price: z.int().nullable(),
    travelFee: z.int().nullable(),
    sessionTaxed: z.boolean(),
    travelTaxed: z.boolean(),
    extras: z.array(z.object({ label: z.string(), cents: z.int(), taxed: z.boolean() })),
  }),
  today: z.string(),
  holdsDownloads: z.boolean(),
  ledger: z.array(ledgerEntry),
  decisions: z.array(decision),
});

const extraLine = z
  .object({
    label: text(120).min(1, 'Please say what this line is for.'),
    amount: someAmount,
    isDiscount: z.boolean().default(false),
    taxed: z.boolean().default(true),
  })
  .transform(({ label, amount, isDiscount, taxed }) => ({
    label,
    cents: isDiscount ? -amount : amount,
    taxed,
  }));

const quoteChange = z.object({
  price: openAmount,
  travelFee: openAmount,
  sessionTaxed: z.boolean().default(true),
  travelTaxed: z.boolean().default(true),
  extras: z
    .array(extraLine)
    .max(MAX_EXTRA_LINES, `A quote can have ${MAX_EXTRA_LINES} lines of your own.`)
    .default([]),
  taxPercent: percent(MAX_TAX_PERCENT),
  depositPercent: percent(100),
  tellClient: z.boolean().default(false),
});

const paymentSettings = z.object({ instructions: text(2000), holdsDownloads: z.boolean() });

export type Statement = z.output<typeof statement>;
export type ClientStatement = z.output<typeof clientStatement>;
export type OwnerStatement = z.output<typeof ownerStatement>;
export type Receipt = z.output<typeof receipt>;
export type LedgerEntry = z.output<typeof ledgerEntry>;
export type Decision = z.output<typeof decision>;
export type Agreement = z.output<typeof agreement>;
export type QuoteChange = z.output<typeof quoteChange>;
export type PaymentSettings = z.output<typeof paymentSettings>;

export const depositsApi = {
  'GET /api/visits/:bookingId/payments': { access: 'client', output: clientStatement },
  'POST /api/visits/:bookingId/agreement': {
    access: 'client',
    input: z.object({
      name: text(200).regex(/\p{L}/u, 'Please type your name to accept the terms.'),
      /** Of the terms that were on her screen. */
      version: z.string().max(100),
    }),
    output: done,
  },
  'POST /api/visits/:bookingId/checkout': {
    access: 'client',
    /** The amount that was on her screen. The server charges only what it finds due. */
    input: z.object({ cents: z.int() }),
    output: z.object({ url: z.string() }),
  },
  'POST /api/webhooks/stripe': { access: 'signed', output: done },

  'GET /api/admin/bookings/:reference/money': { access: 'owner', output: ownerStatement },
  'PUT /api/admin/bookings/:reference/quote': { access: 'owner', input: quoteChange, output: done },
  'PUT /api/admin/bookings/:reference/hold': {
    access: 'owner',
    input: z.object({ holdsDownloads: z.boolean() }),
    output: done,
  },
  'POST /api/admin/bookings/:reference/payments': {
    access: 'owner',
    input: z.object({
      amount: someAmount,
      method: z.enum(HAND_METHODS),
      date: z.iso.date('Please choose the day it was paid.').optional(),
      note: text(500).default(''),
      requestId: requestId.optional(),
    }),
    output: done,
    status: 201,
  },
  'POST /api/admin/payments/:id/refund': {
    access: 'owner',
    input: z.object({ amount: someAmount, requestId }),
    output: done,
  },
  'POST /api/admin/payments/:id/void': { access: 'owner', output: done },
  'POST /api/admin/decisions/:id/settle': { access: 'owner', output: done },
  'GET /api/admin/payment-settings': {
    access: 'owner',
    output: paymentSettings.extend({
      stripe: z.enum(['off', 'test', 'live']),
      webhookUrl: z.string(),
    }),
  },
  'PUT /api/admin/payment-settings': { access: 'owner', input: paymentSettings, output: done },
} satisfies Entries;
