import { formatMoney } from './money.ts';
import { TO_BE_QUOTED, type Quote, type Sums } from './quote.ts';

/** How money can reach the owner outside Stripe. */
export const HAND_METHODS = ['venmo', 'zelle', 'check', 'cash', 'other'] as const;
export const METHODS = ['stripe', ...HAND_METHODS] as const;
export type Method = (typeof METHODS)[number];

export const METHOD_NAMES: Record<Method, string> = {
  stripe: 'Stripe',
  venmo: 'Venmo',
  zelle: 'Zelle',
  check: 'Check',
  cash: 'Cash',
  other: 'Other',
};

export const ENTRY_NAMES = { payment: 'Payment', refund: 'Refund', dispute: 'Dispute' };
export type EntryKind = keyof typeof ENTRY_NAMES;

export const MAX_EXTRA_LINES = 40;

/** Stripe refuses a smaller charge. */
export const MIN_CARD_CENTS = 50;

export interface Due {
  purpose: 'deposit' | 'balance';
  cents: number;
}

/** The deposit first and then the rest, or all that is left once the session has begun. */
export function nextDue(sums: Sums, paid: number, hasBegun: boolean): Due | null {
  if (paid >= sums.total) return null;
  return paid < sums.deposit && !hasBegun
    ? { purpose: 'deposit', cents: sums.deposit - paid }
    : { purpose: 'balance', cents: sums.total - paid };
}

export interface QuoteRow {
  label: string;
  cents: number | null;
  isTotal?: boolean;
}

/** A quote as it reads on a screen, on paper and in mail, followed by any `more` rows. */
export function quoteRows(
  { lines, sums, taxPercent }: Quote,
  more: QuoteRow[] = [],
): (QuoteRow & { amount: string })[] {
  const rows: QuoteRow[] = lines.map(({ label, cents, taxed }) => ({
    label: taxed || taxPercent === 0 ? label : `${label} (not taxed)`,
    cents,
  }));
  if (sums) {
    if (taxPercent > 0) rows.push({ label: `Sales tax (${taxPercent}%)`, cents: sums.tax });
    rows.push({ label: 'Total', cents: sums.total, isTotal: true });
    if (sums.deposit > 0) rows.push({ label: 'Deposit, part of the total', cents: sums.deposit });
  }
  rows.push(...more);

  // Once one amount has cents they all show them, so that the column lines up.
  const hasCents = rows.some(({ cents }) => (cents ?? 0) % 100 !== 0);
  const amountOf = (cents: number): string =>
    formatMoney(cents) + (hasCents && cents % 100 === 0 ? '.00' : '');
  return rows.map((row) => ({
    ...row,
    amount: row.cents === null ? TO_BE_QUOTED : amountOf(row.cents),
  }));
}
