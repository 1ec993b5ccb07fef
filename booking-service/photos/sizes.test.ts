import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { gallerySizes } from './sizes.ts';

test.each([
  ['20 MP', 5472, 3648, 1824, 3],
  ['24 MP', 6000, 4000, 2000, 3],
  ['24 MP upright', 4000, 6000, 1333, 3],
  ['33 MP', 7008, 4672, 2000, 3],
  ['45 MP', 8192, 5464, 2000, 3],
  ['61 MP', 9504, 6336, 1900, 5],
  ['61 MP upright', 6336, 9504, 1266, 5],
])('a %s JPEG shrinks enough to be decoded quickly', (_, width, height, largest, reduction) => {
  expect(gallerySizes({ width, height, format: 'jpeg' }).at(-1).width).toBe(largest);
  expect(width / largest).toBeGreaterThanOrEqual(reduction);
  expect(height / Math.round((largest * height) / width)).toBeGreaterThanOrEqual(reduction);
});

test('sizes ascend to a JPEG of nearly 2000 px, and never enlarge', async () => {
  const side = fc.integer({ min: 100, max: 14_000 });
  await fc.assert(
    fc.property(side, side, fc.constantFrom('jpeg', 'png'), (width, height, format) => {
      const sizes = gallerySizes({ width, height, format });
      const widths = sizes.map((size) => size.width);
      expect(widths).toEqual([...new Set(widths)].sort((a, b) => a - b));
      expect(sizes.at(-1).format).toBe('jpeg');
      expect(widths.at(-1)).toBeLessThanOrEqual(Math.min(width, 2000));

      const longEdge = (Math.max(width, height) * widths.at(-1)) / width;
      expect(longEdge).toBeGreaterThanOrEqual(Math.min(Math.max(width, height), 1650));
      expect(longEdge).toBeLessThan(2100);
    }),
  );
});
