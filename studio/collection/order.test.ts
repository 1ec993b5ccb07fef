import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { reorder } from './order.ts';

const sorted = (items) => items.toSorted((a, b) => (a.order ?? 1e6) - (b.order ?? 1e6));

test('after any moves, sorting by order gives what she dragged into place', async () => {
  const orders = fc.array(fc.option(fc.integer({ min: -3, max: 3 })), { minLength: 1 });
  await fc.assert(
    fc.property(orders, fc.array(fc.tuple(fc.nat(), fc.nat())), (start, moves) => {
      let items = sorted(start.map((order, index) => ({ id: `item-${index}`, order })));
      for (const move of moves) {
        const [from, to] = move.map((position) => position % items.length);
        const wanted = items.toSpliced(from, 1).toSpliced(to, 0, items[from]);
        const changes = reorder(items, from, to);
        items = sorted(items.map(({ id, order }) => ({ id, order: changes.get(id) ?? order })));
        expect(items.map(({ id }) => id)).toEqual(wanted.map(({ id }) => id));
      }
    }),
  );
});

test('a move in an ordered list changes one document', () => {
  const items = [1, 2, 3].map((order) => ({ id: `item-${order}`, order }));
  expect([...reorder(items, 2, 1)]).toEqual([['item-3', 1.5]]);
});
