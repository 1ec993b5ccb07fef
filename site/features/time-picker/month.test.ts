import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { monthEnd, monthStart } from '../../../shared/time.ts';
import { dayAfterKey, weeksOf } from './month.ts';

test('a month’s rows start on Sunday and hold each of its days once, in order', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: -600, max: 600 }), (count) => {
      const month = monthStart('2027-11-01', count);
      const weeks = weeksOf(month);
      const own = weeks.flat().filter((date) => monthStart(date) === month);
      expect(own.map((date) => Number(date.slice(8)))).toEqual(own.map((_, index) => index + 1));
      expect(own.at(-1)).toBe(monthEnd(month));
      expect(weeks.at(-1)).toContain(monthEnd(month));
      for (const [sunday] of weeks) expect(new Date(sunday).getUTCDay()).toBe(0);
    }),
    { seed: 1 },
  );
});

test.each([
  ['2027-11-30', 'ArrowRight', '2027-12-01'],
  ['2027-11-03', 'ArrowDown', '2027-11-10'],
  ['2027-11-10', 'Home', '2027-11-07'],
  ['2027-11-10', 'End', '2027-11-13'],
  ['2028-01-31', 'PageDown', '2028-02-29'],
  ['2028-01-15', 'PageUp', '2027-12-15'],
  ['2027-11-10', 'Tab', undefined],
])('from %s, %s leads to %s', (date, key, expected) => {
  expect(dayAfterKey(date, key)).toBe(expected);
});
