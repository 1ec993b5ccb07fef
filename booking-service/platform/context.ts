import fs from 'node:fs';
import { pino, type Logger } from 'pino';
import { AppError } from '../../shared/errors.ts';
import type { Config } from './config.ts';
import { dataPath, prepareDataFolder, readSecret } from './data-folder.ts';
import { openDatabase, type Db } from './db.ts';
import { openStore } from './open-store.ts';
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
  prepareDataFolder(config);
  if (fs.existsSync(dataPath(config, 'restoring'))) {
    throw new AppError(
      'invalid',
      'DATA_DIR: a restore did not finish. Run "longleaf restore" again.',
    );
  }
  return {
    config,
    siteUrl: config.SITE_URL ?? localUrl(config.HOST, config.PORT),
    now,
    log: pino({ level: config.LOG_LEVEL, base: null }),
    db: openDatabase(dataPath(config, 'database'), dataPath(config, 'copies')),
    store: openStore(config.MEDIA_STORE, config),
    secret: readSecret(config),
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
