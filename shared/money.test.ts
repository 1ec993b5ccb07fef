import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMoney, MAX_CENTS, parseMoney, percentOf } from './money.ts';

test.each([
  ['$1,250', 125000],
  ['1250.5', 125050],
  [' $ 1 250.05 ', 125005],
  ['.5', 50],
  ['40.', 4000],
  ['40 dollars', 4000],
  ['US$19.99', 1999],
  ['75$', 7500],
  ['＄３００', 30000],
  ['0', 0],
  ['1,000,000', MAX_CENTS],
])('%j is %i cents', (typed, cents) => {
  expect(parseMoney(typed)).toBe(cents);
});

test.each(['', '$', '.', '12,50', '1.250', '0,250', '-5', '1e3', '€40', '1,000,000.01'])(
  '%j is not taken for an amount',
  (typed) => {
    expect(parseMoney(typed)).toBeNull();
  },
);

test('every amount that is shown can be typed back', async () => {
  await fc.assert(
    fc.property(fc.nat(MAX_CENTS), (cents) => {
      expect(parseMoney(formatMoney(cents))).toBe(cents);
    }),
  );
});

test('exactly half a cent rounds up', () => {
  expect(percentOf(200, 7.25)).toBe(15);
  expect(percentOf(199, 7.25)).toBe(14);
});
