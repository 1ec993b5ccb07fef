import { useRef, useState } from 'react';
import type { Input } from '../../../../shared/api.ts';
import type { OwnerStatement } from '../../../../shared/api/deposits.ts';
import { formatMoney, parseMoney, parsePercent, percentOf } from '../../../../shared/money.ts';
import { quoteFor, type Quote } from '../../../../shared/quote.ts';

export interface DraftLine {
  key: number;
  label: string;
  amount: string;
  isDiscount: boolean;
  taxed: boolean;
}

/** A quote as it is being typed. */
export interface Draft {
  price: string;
  travelFee: string;
  sessionTaxed: boolean;
  travelTaxed: boolean;
  extras: DraftLine[];
  taxPercent: string;
  depositPercent: string;
  tellClient: boolean;
}

export interface QuoteDraft {
  draft: Draft;
  input: Input<'PUT /api/admin/bookings/:reference/quote'>;
  preview: Quote;
  change(changes: Partial<Draft>): void;
  addLine(isDiscount: boolean): void;
  changeLine(key: number, changes: Partial<DraftLine>): void;
  removeLine(key: number): void;
}

const typed = (cents: number | null): string =>
  cents === null ? '' : formatMoney(Math.abs(cents));

function draftOf({ parts, quote, status }: OwnerStatement): Draft {
  return {
    ...parts,
    price: typed(parts.price),
    travelFee: typed(parts.travelFee),
    extras: parts.extras.map(({ label, cents, taxed }, key) => ({
      key,
      label,
      amount: typed(cents),
      isDiscount: cents < 0,
      taxed,
    })),
    taxPercent: `${quote.taxPercent}%`,
    depositPercent: `${quote.depositPercent}%`,
    tellClient: status === 'confirmed',
  };
}

/** A discount may be typed with a minus sign, or as a percentage of the session's price. */
function inDollars(line: DraftLine, price: number | null): DraftLine {
  if (!line.isDiscount) return line;
  const amount = line.amount.replace(/[-−–]/, '');
  const percent = amount.includes('%') ? parsePercent(amount) : null;
  if (percent === null || price === null) return { ...line, amount };
  return { ...line, amount: formatMoney(percentOf(price, percent)) };
}

export function useQuoteDraft(statement: OwnerStatement): QuoteDraft {
  const [draft, setDraft] = useState(() => draftOf(statement));
  const nextKey = useRef(draft.extras.length);
  const change = (changes: Partial<Draft>): void => setDraft({ ...draft, ...changes });

  const price = parseMoney(draft.price);
  const extras = draft.extras.map((line) => inDollars(line, price));
  const preview = quoteFor({
    ...draft,
    serviceName: statement.quote.lines[0]?.label ?? '',
    price,
    travelFee: parseMoney(draft.travelFee),
    taxPercent: parsePercent(draft.taxPercent) ?? 0,
    depositPercent: parsePercent(draft.depositPercent) ?? 0,
    extras: extras.flatMap((line) => {
      const cents = parseMoney(line.amount);
      return cents ? [{ ...line, cents: line.isDiscount ? -cents : cents }] : [];
    }),
  });

  return {
    draft,
    input: { ...draft, extras },
    preview,
    change,
    addLine(isDiscount) {
      const label = isDiscount ? 'Discount' : '';
      const line = { key: nextKey.current++, label, amount: '', isDiscount, taxed: true };
      change({ extras: [...draft.extras, line] });
    },
    changeLine: (key, changes) =>
      change({
        extras: draft.extras.map((line) => (line.key === key ? { ...line, ...changes } : line)),
      }),
    removeLine: (key) => change({ extras: draft.extras.filter((line) => line.key !== key) }),
  };
}
