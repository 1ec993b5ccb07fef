import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { pino, type Logger } from 'pino';
import { AppError, messageOf } from '../../shared/errors.ts';
import type { Config } from './config.ts';
import { openDatabase, type Db } from './db.ts';
import { diskStore } from './disk-store.ts';
import type { Store } from './store.ts';

/** Milliseconds since 1970. Nothing else in the service reads the time. */
export type Clock = () => number;

export interface Context {
  config: Config;
  /** The address that links are made from, with no trailing slash. */
  siteUrl: string;
  now: Clock;
  log: Logger;
  db: Db;
  store: Store;
  /** Signs cookies. Made on the first start, and kept in the data folder. */
  secret: Buffer;
}

export function openContext(config: Config, now: Clock = Date.now): Context {
  prepareFolder(config.DATA_DIR);
  return {
    config,
    siteUrl: config.SITE_URL ?? localUrl(config.HOST, config.PORT),
    now,
    log: pino({ level: config.LOG_LEVEL, base: null }),
    db: openDatabase(path.join(config.DATA_DIR, 'longleaf.db')),
    store: diskStore(path.join(config.DATA_DIR, 'media')),
    secret: readSecret(path.join(config.DATA_DIR, 'secret')),
  };
}

export function localUrl(host: string, port: number): string {
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}`;
}

/** State that a feature keeps in memory: made on first use, once for each running service. */
export function perContext<T>(make: (context: Context) => T): (context: Context) => T {
  const made = new WeakMap<Context, T>();
  return (context) => {
    if (!made.has(context)) made.set(context, make(context));
    return made.get(context) as T;
  };
}

function prepareFolder(folder: string): void {
  try {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    fs.accessSync(folder, fs.constants.W_OK);
  } catch (error) {
    throw new AppError('invalid', `DATA_DIR: cannot write to ${folder} (${messageOf(error)}).`);
  }
}

function readSecret(file: string): Buffer {
  if (!fs.existsSync(file)) {
    fs.writeFileSync(`${file}.new`, randomBytes(32), { mode: 0o600, flush: true });
    fs.renameSync(`${file}.new`, file);
  }
  return fs.readFileSync(file);
}
