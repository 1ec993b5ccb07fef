/** Made when first needed: a page's first formatter holds up a slow phone for some 60 ms. */
let dollars: Intl.NumberFormat | undefined;

/** "$1,250" or "$62.50". */
export function formatMoney(cents: number): string {
  dollars ??= new Intl.NumberFormat('en-US', {
    style: 'currency',
    currency: 'USD',
    trailingZeroDisplay: 'stripIfInteger',
  });
  return dollars.format(cents / 100);
}

/** Far above any session, and low enough that every sum of such amounts stays exact. */
export const MAX_CENTS = 1_000_000_00;
export const MAX_TAX_PERCENT = 25;

const AMOUNT = /^(\d+|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?: \d{3})+)?(?:\.(\d{0,2}))?$/;

/**
 * Cents for money as people type it: "$1,250", "1250.5", "40 dollars". Null for anything else,
 * including what could be read two ways ("12,50", "1.250"), a negative, and more than MAX_CENTS.
 */
export function parseMoney(typed: string): number | null {
  const bare = typed
    .normalize('NFKC')
    .trim()
    .replace(/^(usd|us)? ?\$? */i, '')
    .replace(/ ?(\$|usd|dollars?)$/i, '');
  const [, whole, fraction] = AMOUNT.exec(bare) ?? [];
  if (!whole && !fraction) return null;
  const cents = Number((whole ?? '').replace(/\D/g, '') + (fraction ?? '').padEnd(2, '0'));
  return cents <= MAX_CENTS ? cents : null;
}

/** 7.25 for "7.25%" or "7.25", and 0 for nothing at all. Null for anything else. */
export function parsePercent(typed: string): number | null {
  const [, figure] = /^(\d{0,3}(?:\.\d{0,4})?) ?%?$/.exec(typed.normalize('NFKC').trim()) ?? [];
  return figure === undefined || figure === '.' ? null : Number(figure);
}

/** `percent` of an amount, with half a cent rounded up. Exact for rates of up to four decimals. */
export function percentOf(cents: number, percent: number): number {
  // In floating point, 7.25% of $2 is 14.499… cents.
  const millionths = BigInt(cents) * BigInt(Math.round(percent * 10_000));
  return Number((millionths + 500_000n) / 1_000_000n);
}

export function sumOf(amounts: { cents: number }[]): number {
  return amounts.reduce((sum, { cents }) => sum + cents, 0);
}
