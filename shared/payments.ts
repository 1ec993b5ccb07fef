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
  amount: string;
  isTotal?: boolean;
}

/** A quote as it reads on a screen, on paper and in mail. */
export function quoteRows({ lines, sums, taxPercent }: Quote): QuoteRow[] {
  const rows: QuoteRow[] = lines.map(({ label, cents, taxed }) => ({
    label: taxed || taxPercent === 0 ? label : `${label} (not taxed)`,
    amount: cents === null ? TO_BE_QUOTED : formatMoney(cents),
  }));
  if (!sums) return rows;
  if (taxPercent > 0)
    rows.push({ label: `Sales tax (${taxPercent}%)`, amount: formatMoney(sums.tax) });
  rows.push({ label: 'Total', amount: formatMoney(sums.total), isTotal: true });
  if (sums.deposit > 0)
    rows.push({ label: 'Deposit, part of the total', amount: formatMoney(sums.deposit) });
  return rows;
}
