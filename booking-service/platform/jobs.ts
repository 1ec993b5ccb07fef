import { EventEmitter } from 'node:events';
import { perContext, type Context } from './context.ts';

/** Each feature adds its own kinds, with their payloads, by augmenting this interface. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface JobPayloads {}

export type JobKind = keyof JobPayloads;

export interface JobDefinition<Payload> {
  /** What the owner reads when it fails, such as "Sending mail". */
  title: string;
  /** Heavy jobs share a few places. Each light kind runs one at a time, and waits for no other. */
  lane: 'light' | 'heavy';
  /** Five unless given. An attempt counts when it begins, even if it kills the process. */
  maxAttempts?: number;
  /** Makes it recur: first at start, then this many milliseconds after each run. */
  every?: number;
  /** May run again after a crash, so it must be safe to repeat. `signal` aborts at shutdown. */
  run(context: Context, payload: Payload, signal: AbortSignal): Promise<void> | void;
  /** Called in the transaction that marks the job as failed. */
  onFailed?(context: Context, payload: Payload, reason: string): void;
  /** Called in the transaction that queues a failed job again. */
  onRetry?(context: Context, payload: Payload): void;
}

export type JobDefinitions = { [Kind in JobKind]?: JobDefinition<JobPayloads[Kind]> };

/** Thrown by a job that another attempt cannot help. */
export class GiveUp extends Error {}

/** Thrown by a job that should wait, without using up an attempt. */
export class Postpone extends Error {
  readonly delay: number;

  constructor(reason: string, delay: number) {
    super(reason);
    this.delay = delay;
  }
}

export interface FailedJob {
  id: number;
  kind: string;
  error: string;
}

export const jobEvents = perContext(() => new EventEmitter<{ queued: [] }>());

/**
 * Call it in the transaction of the change that needs the job. A job with a `key` takes the place
 * of any waiting or failed one of the same kind and key.
 */
export function enqueue<Kind extends JobKind>(
  context: Context,
  kind: Kind,
  payload: JobPayloads[Kind],
  { key, runAt = context.now() }: { key?: string; runAt?: number } = {},
): void {
  context.db.transaction(() => {
    if (key !== undefined) cancelJob(context, kind, key);
    context.db.run(
      'INSERT INTO jobs (kind, key, payload, run_at) VALUES (?, ?, ?, ?)',
      kind,
      key ?? null,
      JSON.stringify(payload),
      runAt,
    );
  });
  jobEvents(context).emit('queued');
}

export function cancelJob({ db }: Context, kind: JobKind, key: string): void {
  db.run("DELETE FROM jobs WHERE kind = ? AND key = ? AND state != 'running'", kind, key);
}

export function failedJobs({ db }: Context): FailedJob[] {
  return db.all("SELECT id, kind, error FROM jobs WHERE state = 'failed' ORDER BY id DESC");
}
