import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from './masonry.ts';

const side = fc.integer({ min: 200, max: 6000 });
const sizes = fc.array(fc.record({ width: side, height: side }), { minLength: 1, maxLength: 40 });
const wall = fc.record({
  columns: fc.integer({ min: 1, max: 5 }),
  width: fc.integer({ min: 300, max: 1500 }),
  gap: fc.integer({ min: 0, max: 24 }),
});
const forAnyWall = (check) => fc.assert(fc.property(sizes, wall, check), { seed: 1 });

test('the first pictures fill the top row from the left, and the rest follow downward', async () => {
  await forAnyWall((sizes, wall) => {
    const { places } = layOut(sizes, wall);
    places.slice(0, wall.columns).forEach(({ x, y, width }, column) => {
      expect([x, y]).toEqual([column * (width + wall.gap), 0]);
    });
    const tops = places.map(({ y }) => y);
    expect(tops).toEqual(tops.toSorted((a, b) => a - b));
  });
});

test('each picture keeps its shape, stays inside the wall and covers no other', async () => {
  await forAnyWall((sizes, wall) => {
    const { places, height } = layOut(sizes, wall);
    places.forEach((place, index) => {
      expect(place.width / place.height).toBeCloseTo(sizes[index].width / sizes[index].height);
      expect(place.x + place.width).toBeLessThan(wall.width + 0.001);
      expect(place.y + place.height).toBeLessThan(height + 0.001);
      const above = places.slice(0, index).findLast(({ x }) => x === place.x);
      const slack = above ? place.y - (above.y + above.height + wall.gap) : 0;
      expect(slack).toBeGreaterThan(-0.001);
      expect(slack).toBeLessThan(place.width / 100 + 0.001);
    });
  });
});

test('adding pictures moves none of those already placed', async () => {
  await forAnyWall((sizes, wall) => {
    const longer = layOut([...sizes, ...sizes], wall).places;
    expect(longer.slice(0, sizes.length)).toEqual(layOut(sizes, wall).places);
  });
});

test('a row fills from the left when the row above is level to within a pixel', () => {
  const sizes = [1067, 1066, 1065, 1066, 1066].map((height) => ({ width: 1600, height }));
  const [, , , fourth, fifth] = layOut(sizes, { columns: 3, width: 900, gap: 0 }).places;
  expect([fourth.x, fifth.x]).toEqual([0, 300]);
  expect(fifth.y).toBe(fourth.y);
});

test('an empty wall has no height', () => {
  expect(layOut([], { columns: 3, width: 900, gap: 10 })).toEqual({ places: [], height: 0 });
});
