const dollars = new Intl.NumberFormat('en-US', {
  style: 'currency',
  currency: 'USD',
  trailingZeroDisplay: 'stripIfInteger',
});

/** "$1,250" or "$62.50". */
export function formatMoney(cents: number): string {
  return dollars.format(cents / 100);
}
