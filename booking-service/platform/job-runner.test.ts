import { expect, onTestFinished, test, vi } from 'vitest';
import { HOUR, MINUTE } from '../../shared/time.ts';
import { tempFolder } from '../testing/folders.ts';
import { readConfig } from './config.ts';
import { openContext } from './context.ts';
import { retryJob, startJobs } from './job-runner.ts';
import { enqueue, failedJobs } from './jobs.ts';

function setUp() {
  let now = 0;
  const context = openContext(
    readConfig({ DATA_DIR: tempFolder(), LOG_LEVEL: 'silent' }),
    () => now,
  );
  function start(definitions) {
    const runner = startJobs(context, definitions);
    onTestFinished(runner.stop);
    return (milliseconds = 0) => {
      now += milliseconds;
      return runner.settle();
    };
  }
  return { context, start };
}

test('a job is undone with the change that caused it', async () => {
  const { context, start } = setUp();
  const run = vi.fn();
  const advance = start({ note: { lane: 'light', run } });
  expect(() =>
    context.db.transaction(() => {
      enqueue(context, 'note', {});
      throw new Error('refused');
    }),
  ).toThrow('refused');
  await advance();
  expect(run).not.toHaveBeenCalled();
});

test('a long queue of heavy jobs runs two at a time, and delays no light one', async () => {
  const { context, start } = setUp();
  const gate = Promise.withResolvers();
  const [heavy, light] = [vi.fn(() => gate.promise), vi.fn()];
  const advance = start({
    heavy: { lane: 'heavy', run: heavy },
    light: { lane: 'light', run: light },
  });
  for (let count = 0; count < 20; count += 1) enqueue(context, 'heavy', {});
  enqueue(context, 'light', {});

  await vi.waitUntil(() => light.mock.calls.length === 1, { timeout: MINUTE });
  expect(heavy).toHaveBeenCalledTimes(2);
  gate.resolve();
  await advance();
  expect(heavy).toHaveBeenCalledTimes(20);
});

test('a job that keeps failing is given up, shown, and can be retried', async () => {
  const { context, start } = setUp();
  const run = vi.fn().mockRejectedValue(new Error('no luck'));
  const advance = start({ note: { lane: 'light', maxAttempts: 2, run } });
  enqueue(context, 'note', {});
  for (let hour = 0; hour < 4; hour += 1) await advance(HOUR);
  expect(run).toHaveBeenCalledTimes(2);
  expect(failedJobs(context)).toMatchObject([{ kind: 'note', error: 'no luck' }]);

  run.mockResolvedValue();
  retryJob(context, failedJobs(context)[0].id);
  await advance();
  expect([run.mock.calls.length, failedJobs(context)]).toEqual([3, []]);
});

test('a job that was running at a crash runs again, unless it has crashed too often', async () => {
  const { context, start } = setUp();
  enqueue(context, 'note', { crashes: 1 });
  enqueue(context, 'note', { crashes: 5 });
  context.db.run("UPDATE jobs SET state = 'running', attempts = payload ->> 'crashes'");
  const run = vi.fn();
  await start({ note: { lane: 'light', run } })();
  expect(run.mock.calls.map((call) => call[1])).toEqual([{ crashes: 1 }]);
  expect(failedJobs(context)).toHaveLength(1);
});

test('a recurring job goes on after a failure, which clears when it next succeeds', async () => {
  const { context, start } = setUp();
  const run = vi.fn().mockRejectedValueOnce(new Error('once'));
  const advance = start({ sweep: { lane: 'light', every: HOUR, maxAttempts: 1, run } });
  await advance();
  expect(failedJobs(context)).toHaveLength(1);
  await advance(HOUR);
  expect([run.mock.calls.length, failedJobs(context)]).toEqual([2, []]);
});
