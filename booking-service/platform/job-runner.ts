import { AppError, messageOf } from '../../shared/errors.ts';
import { HOUR, SECOND } from '../../shared/time.ts';
import { perContext, type Context } from './context.ts';
import { GiveUp, jobEvents, Postpone, type JobDefinition, type JobDefinitions } from './jobs.ts';

const HEAVY_PLACES = 2;
const DEFAULT_ATTEMPTS = 5;

interface Job {
  id: number;
  kind: string;
  payload: string;
  attempts: number;
}

type Definition = JobDefinition<unknown>;

export interface JobRunner {
  /** Resolves once nothing is running or due. */
  settle(): Promise<void>;
  stop(): Promise<void>;
}

/** The kinds that this service runs, by name. */
export const jobKinds = perContext(() => new Map<string, Definition>());

export function retryJob(context: Context, id: number): void {
  const { db, now } = context;
  db.transaction(() => {
    const job = db.get<Job>(
      `UPDATE jobs SET state = 'queued', attempts = 0, run_at = ?
       WHERE id = ? AND state = 'failed' RETURNING *`,
      now(),
      id,
    );
    if (!job) throw new AppError('not-found', 'That job is no longer waiting to be retried.');
    jobKinds(context).get(job.kind)?.onRetry?.(context, JSON.parse(job.payload));
  });
  jobEvents(context).emit('queued');
}

export function startJobs(context: Context, definitions: JobDefinitions): JobRunner {
  const { db, now, log } = context;
  const kinds = jobKinds(context);
  const running = new Map<Promise<void>, Definition>();
  const shutdown = new AbortController();
  /** Outcomes that could not be written yet, as on a full disk. */
  const unrecorded: (() => void)[] = [];

  db.transaction(() => {
    db.run("UPDATE jobs SET state = 'queued' WHERE state = 'running'");
    for (const [kind, definition] of Object.entries(definitions) as [string, Definition][]) {
      kinds.set(kind, definition);
      if (!definition.every) continue;
      db.run("DELETE FROM jobs WHERE kind = ? AND key = 'recurring'", kind);
      recur(kind, now());
    }
  });

  function recur(kind: string, runAt: number): void {
    db.run(
      `INSERT INTO jobs (kind, key, payload, run_at) SELECT @kind, 'recurring', '{}', @runAt
       WHERE NOT EXISTS (SELECT 1 FROM jobs WHERE kind = @kind AND key = 'recurring' AND state != 'failed')`,
      { kind, runAt },
    );
  }

  function hasRoom(definition: Definition): boolean {
    const busy = [...running.values()];
    return definition.lane === 'heavy'
      ? busy.filter((other) => other.lane === 'heavy').length < HEAVY_PLACES
      : !busy.includes(definition);
  }

  function claim(kind: string): Job | undefined {
    const id = db.value<number>(
      "SELECT id FROM jobs WHERE state = 'queued' AND kind = ? AND run_at <= ? ORDER BY run_at, id LIMIT 1",
      kind,
      now(),
    );
    if (id === undefined) return undefined;
    return db.transaction(() =>
      db.get(
        "UPDATE jobs SET state = 'running', attempts = attempts + 1 WHERE id = ? RETURNING *",
        id,
      ),
    );
  }

  function requeue(job: Job, attempts: number, delay: number, reason: string): void {
    db.run(
      "UPDATE jobs SET state = 'queued', attempts = ?, run_at = ?, error = ? WHERE id = ?",
      attempts,
      now() + delay,
      reason,
      job.id,
    );
  }

  function succeed(job: Job, definition: Definition): void {
    db.run('DELETE FROM jobs WHERE id = ?', job.id);
    forgetFailedRuns(job, definition);
  }

  /** Only the latest run of a recurring job can stand as failed. */
  function forgetFailedRuns(job: Job, definition: Definition): void {
    if (!definition.every) return;
    db.run("DELETE FROM jobs WHERE kind = ? AND state = 'failed'", job.kind);
  }

  function fail(job: Job, definition: Definition, error: unknown): void {
    const reason = messageOf(error);
    if (shutdown.signal.aborted) return requeue(job, job.attempts - 1, 0, reason);
    if (error instanceof Postpone) return requeue(job, job.attempts - 1, error.delay, reason);

    log.warn({ job: job.kind, attempt: job.attempts, reason }, 'job failed');
    if (!(error instanceof GiveUp) && job.attempts < (definition.maxAttempts ?? DEFAULT_ATTEMPTS)) {
      const backoff = Math.min(5 * SECOND * 3 ** (job.attempts - 1), HOUR);
      return requeue(job, job.attempts, backoff, reason);
    }
    forgetFailedRuns(job, definition);
    db.run("UPDATE jobs SET state = 'failed', error = ? WHERE id = ?", reason, job.id);
    definition.onFailed?.(context, JSON.parse(job.payload), reason);
  }

  async function perform(job: Job, definition: Definition): Promise<void> {
    let record = (): void => succeed(job, definition);
    try {
      if (job.attempts > (definition.maxAttempts ?? DEFAULT_ATTEMPTS)) {
        throw new GiveUp('The service stopped each time this was tried.');
      }
      await definition.run(context, JSON.parse(job.payload), shutdown.signal);
    } catch (error) {
      record = () => fail(job, definition, error);
    }
    unrecorded.push(() => {
      record();
      if (definition.every) recur(job.kind, now() + definition.every);
    });
  }

  function tick(): void {
    try {
      for (const record of [...unrecorded]) {
        db.transaction(record);
        unrecorded.shift();
      }
      if (shutdown.signal.aborted) return;
      for (const [kind, definition] of kinds) {
        for (let job; hasRoom(definition) && (job = claim(kind));) {
          // Waiting a turn lets requests in between the jobs of a long queue.
          const work: Promise<void> = perform(job, definition)
            .then(() => new Promise(setImmediate))
            .then(() => {
              running.delete(work);
              tick();
            });
          running.set(work, definition);
        }
      }
    } catch (error) {
      log.error({ err: error }, 'the job table could not be written');
    }
  }

  // The job is queued inside a transaction that has yet to commit.
  let wake: NodeJS.Immediate | undefined;
  function tickSoon(): void {
    clearImmediate(wake);
    wake = setImmediate(tick);
  }
  jobEvents(context).on('queued', tickSoon);
  const timer = setInterval(tick, SECOND);
  tickSoon();

  async function settle(): Promise<void> {
    for (tick(); running.size > 0;) await Promise.race(running.keys());
  }

  return {
    settle,
    async stop() {
      shutdown.abort();
      clearInterval(timer);
      await settle();
    },
  };
}
