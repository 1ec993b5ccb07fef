import { percentOf, sumOf } from './money.ts';

/** One of the owner's own lines. A discount is a line with negative cents. */
export interface ExtraLine {
  label: string;
  cents: number;
  taxed: boolean;
}

export interface QuoteParts {
  serviceName: string;
  /** Null until the owner fills it in. */
  price: number | null;
  /** Zero for none, and null for a distance that she quotes herself. */
  travelFee: number | null;
  /** Both rates are percentages, such as 25 and 7.25. */
  depositPercent: number;
  taxPercent: number;
  extras?: ExtraLine[];
  /** The session and travel are taxed unless she says otherwise. */
  sessionTaxed?: boolean;
  travelTaxed?: boolean;
}

export interface QuoteLine {
  label: string;
  /** Null reads "quoted on confirmation". */
  cents: number | null;
  taxed: boolean;
}

export interface Sums {
  subtotal: number;
  tax: number;
  total: number;
  deposit: number;
}

export interface Quote {
  lines: QuoteLine[];
  depositPercent: number;
  taxPercent: number;
  /** Null while any line is still to be quoted. */
  sums: Sums | null;
}

export const TO_BE_QUOTED = 'quoted on confirmation';

export function quoteFor(parts: QuoteParts): Quote {
  const { depositPercent, taxPercent, sessionTaxed = true, travelTaxed = true } = parts;
  const travel = { label: 'Travel', cents: parts.travelFee, taxed: travelTaxed };
  const lines: QuoteLine[] = [
    { label: parts.serviceName, cents: parts.price, taxed: sessionTaxed },
    ...(travel.cents === 0 ? [] : [travel]),
    ...(parts.extras ?? []),
  ];
  const sums = lines.every(isPriced) ? addUp(lines, parts) : null;
  return { lines, depositPercent, taxPercent, sums };
}

function isPriced(line: QuoteLine): line is ExtraLine {
  return line.cents !== null;
}

/** Tax is rounded once, on the whole. No discount makes the tax or the total negative. */
function addUp(lines: ExtraLine[], { taxPercent, depositPercent }: QuoteParts): Sums {
  const subtotal = Math.max(sumOf(lines), 0);
  const taxable = Math.min(Math.max(sumOf(lines.filter((line) => line.taxed)), 0), subtotal);
  const tax = percentOf(taxable, taxPercent);
  const total = subtotal + tax;
  return { subtotal, tax, total, deposit: percentOf(total, depositPercent) };
}
