import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { moved } from './reorder.ts';

test('a move loses no photo, and disturbs the order of neither those moved nor the rest', async () => {
  const ids = [...'abcdefgh'];
  await fc.assert(
    fc.property(fc.shuffledSubarray(ids), fc.constantFrom(null, ...ids), (moving, before) => {
      const result = moved(
        ids.map((id) => ({ id })),
        moving,
        before,
      ).map(({ id }) => id);
      const stays = (id) => !moving.includes(id);
      const block = moving.toSorted().join('');

      expect(result.toSorted()).toEqual(ids);
      expect(result.filter(stays)).toEqual(ids.filter(stays));
      expect(`${result.join('')}$`).toContain(stays(before) ? block + (before ?? '$') : block);
    }),
  );
});
