import { execFile } from 'node:child_process';
import { mkdtempDisposableSync, mkdtempSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { MINUTE } from '../../shared/time.ts';
import { Skipped } from './figures.ts';

export const ROOT = path.join(import.meta.dirname, '../..');

/** Servers, browsers and folders, all let go when the run ends. */
export const held = new AsyncDisposableStack();

/** Set-up that rows share: made for the first that asks. */
export function shared<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

const scratch = shared(() =>
  held.use(mkdtempDisposableSync(path.join(os.tmpdir(), 'longleaf-bench-'))),
);

export function newFolder(): string {
  return mkdtempSync(path.join(scratch().path, 'folder-'));
}

/** Runs a program to its end, and answers with what it printed. */
export async function run(program: string, args: string[], settings = {}): Promise<string> {
  const env = { ...process.env, ...settings };
  try {
    return (await promisify(execFile)(program, args, { env, cwd: ROOT })).stdout;
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw isMissing ? new Skipped(`${program} is not on PATH`) : error;
  }
}

export async function until(isSo: () => Promise<boolean> | boolean, pause = 25): Promise<void> {
  const deadline = performance.now() + 5 * MINUTE;
  while (!(await isSo())) {
    if (performance.now() > deadline) throw new Error(`Waited five minutes for ${isSo}`);
    await sleep(pause);
  }
}
