import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { readConfig } from '../../booking-service/platform/config.ts';
import { openContext, type Context } from '../../booking-service/platform/context.ts';
import { freePort } from '../free-port.ts';
import { signIn, type OwnerClient } from '../owner-client.ts';
import { timed } from './figures.ts';
import { held, newFolder, ROOT, shared, until } from './workspace.ts';

const OWNER = { email: 'owner@example.com', password: 'benchmark-password' };
const LONGLEAF = path.join(ROOT, 'scripts/launcher/longleaf.mjs');

type Settings = Record<string, string>;

export interface Server extends AsyncDisposable {
  url: string;
  pid: number;
}

export interface Site extends Server {
  settings: Settings;
  owner: OwnerClient;
  /** The benchmark's own way into the data folder, for filling it faster than the API could. */
  context: Context;
  /** Answers with the milliseconds from the command to the first good answer. */
  restart(): Promise<number>;
}

/** Only the settings given, in a folder with no .env file, so that no real site is touched. */
function apart(settings: Settings): { cwd: string; env: NodeJS.ProcessEnv } {
  const { PATH, HOME, XDG_CACHE_HOME } = process.env;
  return { cwd: newFolder(), env: { PATH, HOME, XDG_CACHE_HOME, ...settings } };
}

export async function longleaf(args: string[], settings: Settings): Promise<void> {
  await promisify(execFile)(process.execPath, [LONGLEAF, ...args], apart(settings));
}

export async function startServer(args: string[], settings: Settings): Promise<Server> {
  const url = `http://127.0.0.1:${settings.PORT}`;
  const child = spawn(process.execPath, args, {
    ...apart(settings),
    stdio: ['ignore', 'ignore', 2],
  });
  const ended = once(child, 'exit');
  const server = held.use({
    url,
    pid: child.pid ?? 0,
    async [Symbol.asyncDispose]() {
      child.kill();
      await ended;
    },
  });
  await until(async () => {
    if (child.exitCode !== null) throw new Error(`${args[0]} did not start.`);
    return (await fetch(`${url}/api/health`).catch(() => undefined))?.ok ?? false;
  });
  return server;
}

/** The real service, started as `npm start` starts it. */
export async function startSite(given: Settings = {}): Promise<Site> {
  const settings = {
    PORT: String(await freePort()),
    DATA_DIR: newFolder(),
    ADMIN_EMAIL: OWNER.email,
    ADMIN_PASSWORD: OWNER.password,
    // Lets each made-up visitor have an address of her own, and so limits of her own.
    TRUST_PROXY: '1',
    ...given,
  };
  const start = (): Promise<Server> => startServer([LONGLEAF, 'start'], settings);
  const server = await start();
  const context = openContext(readConfig(settings));
  held.defer(() => void context.db.connection.close());
  const site: Site = {
    ...{ ...server, settings, context },
    owner: await signIn(server.url, OWNER),
    async restart() {
      await site[Symbol.asyncDispose]();
      return timed(async () => Object.assign(site, await start()));
    },
  };
  return site;
}

export const mainSite = shared(startSite);

function descendantsOf(pid: number): number[] {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
  return children.map(Number).flatMap((child) => [child, ...descendantsOf(child)]);
}

/** Resident megabytes of the service and its ExifTool: before some work, and at their peak in it. */
export async function memoryDuring(
  { pid }: Site,
  work: () => Promise<unknown>,
): Promise<{ before: number; peak: number }> {
  const megabytes = (field: string): number =>
    descendantsOf(pid)
      .map((one) => readFileSync(`/proc/${one}/status`, 'utf8').split(`${field}:`)[1] ?? '0')
      .reduce((sum, kilobytes) => sum + (parseInt(kilobytes) * 1024) / 1e6, 0);

  // This tells Linux to forget the peak so far.
  for (const one of descendantsOf(pid)) writeFileSync(`/proc/${one}/clear_refs`, '5');
  const before = megabytes('VmRSS');
  await work();
  return { before, peak: megabytes('VmHWM') };
}
