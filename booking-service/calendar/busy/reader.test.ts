import { expect, test } from 'vitest';
import { calendar } from '../../testing/calendars.ts';
import { readBusyTimes } from './reader.ts';

test('a reading that outlasts its time is stopped, and never taken for an empty calendar', async () => {
  const window = { from: 0, to: 1, timeZone: 'UTC' };
  await expect(readBusyTimes(calendar(), window, undefined, 1)).rejects.toThrow(/too complicated/);
});
