import { expect, test } from 'vitest';
import { calendar, event } from '../../testing/calendars.ts';
import { readBusyTimes } from './reader.ts';

const read = (text, limits) =>
  readBusyTimes(text, { from: 0, to: 1, timeZone: 'UTC' }, undefined, limits);

test('a reading that outlasts its time is stopped, and never taken for an empty calendar', async () => {
  await expect(read(calendar(), { timeout: 1 })).rejects.toThrow(/too complicated/);
});

test('a reading that fills its heap is stopped too, while a small one fits', async () => {
  const noted = (length) =>
    calendar(event('a', 'DTSTART:20271110T150000Z', `DESCRIPTION:${'李'.repeat(length)}`));
  expect((await read(noted(10), { heapMegabytes: 40 })).unreadable).toEqual([]);
  await expect(read(noted(20_000_000), { heapMegabytes: 40 })).rejects.toThrow(/too complicated/);
});
