import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { startService } from '../main.ts';
import { readConfig } from '../platform/config.ts';
import { createCaller } from './caller.ts';
import { blankPress, cachedPress } from './press.ts';
import { mediaSettings } from './s3.ts';

export const OWNER = { email: 'owner@example.com', password: 'pines and long light' };

/** A Monday at 8:00 Eastern, six days before the clocks go back. */
export const START = Date.parse('2027-11-01T12:00:00Z');

/**
 * The real service on its own port and data folder, with a clock that moves only when told. It has
 * pages only with `site`.
 */
export async function startTestService({
  env = {},
  now = START,
  site = false,
  press = site ? cachedPress : blankPress,
} = {}) {
  const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'longleaf-test-'));
  const settings = {
    PORT: '0',
    DATA_DIR: dataDir,
    TRUST_PROXY: '1',
    LOG_LEVEL: 'error',
    ADMIN_EMAIL: OWNER.email,
    ADMIN_PASSWORD: OWNER.password,
    ...mediaSettings(),
    ...env,
  };
  let running = await startService(readConfig(settings), () => now, press);
  settings.PORT = new URL(running.url).port;

  const service = {
    dataDir: settings.DATA_DIR,
    settings,
    url: running.url,
    get context() {
      return running.context;
    },
    /** Waits for every job that is due. */
    settle: () => running.jobs.settle(),
    /** Moves the clock on, and runs the jobs that fall due. */
    async advance(milliseconds) {
      now += milliseconds;
      await running.jobs.settle();
    },
    visitor: () => createCaller(() => running.url),
    async owner() {
      const caller = service.visitor();
      const { status } = await caller.post('/api/admin/login', OWNER);
      if (status !== 200) throw new Error(`The owner could not sign in (${status}).`);
      return caller;
    },
    /** Stops, but keeps the data folder. */
    halt: () => running.stop(),
    /** Stops, and starts again on the same port and folder. */
    async restart(changes = {}) {
      await running.stop();
      running = await startService(readConfig(Object.assign(settings, changes)), () => now, press);
    },
    async stop() {
      await running.stop();
      fs.rmSync(dataDir, { recursive: true, force: true });
    },
  };
  return service;
}
