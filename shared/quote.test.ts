import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { quoteFor } from './quote.ts';

const parts = {
  serviceName: 'Portraits',
  price: 35000,
  travelFee: 2500,
  depositPercent: 25,
  taxPercent: 7.25,
};

test('a discount lowers the tax, and an untaxed line bears none', () => {
  const extras = [
    { label: 'Park permit', cents: 4000, taxed: false },
    { label: 'Returning client', cents: -5000, taxed: true },
  ];
  expect(quoteFor({ ...parts, extras }).sums).toEqual({
    subtotal: 36500,
    tax: 2356,
    total: 38856,
    deposit: 9714,
  });
});

test('there is no total until the session and the travel both have a price', () => {
  expect(quoteFor({ ...parts, price: null }).sums).toBeNull();
  expect(quoteFor({ ...parts, travelFee: null }).sums).toBeNull();
});

test('free travel takes no line', () => {
  expect(quoteFor({ ...parts, travelFee: 0 }).lines).toHaveLength(1);
});

test('any quote adds up in whole cents, with the deposit inside the total', async () => {
  const line = fc.record({
    label: fc.constant('Line'),
    cents: fc.integer({ min: -50000, max: 500000 }),
    taxed: fc.boolean(),
  });
  await fc.assert(
    fc.property(fc.array(line), fc.nat(1500), fc.nat(100), (extras, basis, depositPercent) => {
      const { lines, sums } = quoteFor({
        ...parts,
        extras,
        depositPercent,
        taxPercent: basis / 100,
      });
      const added = lines.reduce((sum, { cents }) => sum + cents, 0);
      expect(sums.total).toBe(Math.max(added, 0) + sums.tax);
      expect(Object.values(sums).every((sum) => Number.isInteger(sum) && sum >= 0)).toBe(true);
      expect(sums.tax).toBeLessThanOrEqual((sums.subtotal * basis) / 10000 + 0.5);
      expect(sums.deposit).toBeLessThanOrEqual(sums.total);
    }),
  );
});
