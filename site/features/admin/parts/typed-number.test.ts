import { expect, test } from 'vitest';
import { numberIn } from './typed-number.ts';

test.each([
  [' 90 ', 'minutes', 90],
  ['90 Min.', 'minutes', 90],
  ['1.5 hours', 'minutes', 90],
  ['120 min', 'hours', 2],
  ['2 days', 'hours', 48],
  ['1,095', 'days', 1095],
  ['1,000mi', 'miles', 1000],
  ['７.25%', 'percent', 7.25],
])('%j in %s is %d', (typed, unit, number) => {
  expect(numberIn(typed, unit)).toBe(number);
});

test.each([
  ['', 'minutes'],
  ['two', 'sessions'],
  ['-5', 'minutes'],
  ['1,5', 'hours'],
  ['1e2', 'miles'],
  ['40 km', 'miles'],
  ['25 miles', 'percent'],
  ['1 hour 30', 'minutes'],
])('%j is not taken for a number of %s', (typed, unit) => {
  expect(numberIn(typed, unit)).toBeNaN();
});
