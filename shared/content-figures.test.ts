import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillFigures, minutesInLabel } from './content-figures.ts';
import { slugOf } from './content.ts';

const policies = { depositPercent: 30, noticeHours: 1, travelBands: [] };

test('figures are filled in however they are typed, and other braces are left alone', () => {
  expect(fillFigures('{Deposit}, { notice }, {travel}, {name}, $&', policies)).toBe(
    '30%, 1 hour, a custom quote at any distance, {name}, $&',
  );
});

test('the travel bands are described with no gap and no overlap', async () => {
  const edges = fc.uniqueArray(fc.integer({ min: 1, max: 500 }), { minLength: 1, maxLength: 8 });
  await fc.assert(
    fc.property(edges, (miles) => {
      miles.sort((a, b) => a - b);
      const travelBands = miles.map((upToMiles) => ({ upToMiles, feeCents: 1250 }));
      const text = fillFigures('{travel}', { ...policies, travelBands });
      const ranges = [...text.matchAll(/(\d+)–(\d+) miles \$12\.50/g)];
      expect(ranges.map((range) => Number(range[2]))).toEqual(miles);
      expect(ranges.map((range) => Number(range[1]) - 1)).toEqual([-1, ...miles.slice(0, -1)]);
    }),
  );
});

test.each([
  ['45–60 min', 45],
  ['2 hours', 120],
  ['1.5 Hours', 90],
  ['90 min (an hour and a half)', 90],
  ['1 hr 30 min', 90],
  ['2–3 hours', 120],
  ['half a day', 60],
  ['', 60],
])('the label "%s" means %i minutes', (label, minutes) => {
  expect(minutesInLabel(label)).toBe(minutes);
});

test('case, spaces and accents do not change a slug', () => {
  expect(slugOf('  Zoë’s  MINI sessions! ')).toBe('zoes-mini-sessions');
});
