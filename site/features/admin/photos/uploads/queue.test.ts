import { expect, test, vi } from 'vitest';
import { SECOND } from '../../../../../shared/time.ts';
import { queueFiles } from './queue.ts';
import { sendFile } from './send-file.ts';

vi.mock('./send-file.ts', () => ({ sendFile: vi.fn() }));

test('the wait to reconnect doubles up to 64 seconds, and starts afresh once a file gets through', async () => {
  const page = new EventTarget();
  vi.useFakeTimers();
  vi.stubGlobal('window', globalThis);
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('removeEventListener', page.removeEventListener.bind(page));
  const add = (name) =>
    queueFiles({ endpoint: '/uploads', metadata: {} }, [new File(['photo'], name)], {});
  async function triesAfter(milliseconds) {
    await vi.dynamicImportSettled();
    sendFile.mockClear();
    await vi.advanceTimersByTimeAsync(milliseconds);
    await vi.dynamicImportSettled();
    return sendFile.mock.calls.length;
  }

  sendFile.mockResolvedValue({ kind: 'offline' });
  add('a.jpg');
  for (const seconds of [1, 2, 4, 8, 16, 32, 64, 64]) {
    expect([await triesAfter(seconds * SECOND - 1), await triesAfter(1)]).toEqual([0, 1]);
  }

  sendFile.mockResolvedValueOnce({ kind: 'arrived', receipt: { outcome: 'added' } });
  page.dispatchEvent(new Event('online'));
  await vi.dynamicImportSettled();
  add('b.jpg');
  expect(await triesAfter(SECOND)).toBe(1);
});
