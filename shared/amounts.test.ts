import { expect, test } from 'vitest';
import { countOf, formatBytes, formatTimeLeft } from './amounts.ts';

test('counts, sizes and time left read as a person would say them', () => {
  expect([0, 1, 1200].map((count) => countOf(count, 'photo'))).toEqual([
    '0 photos',
    '1 photo',
    '1,200 photos',
  ]);
  expect([850e3, 999_999, 9.44e6, 120.4e6, 4.3e9].map(formatBytes)).toEqual([
    '850 KB',
    '1 MB',
    '9.4 MB',
    '120 MB',
    '4.3 GB',
  ]);
  expect([20e3, 170e3, 4_500e3].map(formatTimeLeft)).toEqual([
    'under a minute left',
    'about 3 min left',
    'about 1 h 15 min left',
  ]);
});
