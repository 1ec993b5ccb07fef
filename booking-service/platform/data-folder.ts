import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { AppError, messageOf } from '../../shared/errors.ts';
import type { Config } from './config.ts';
import { takeLock } from './lock.ts';

const FILES = {
  database: 'longleaf.db',
  secret: 'secret',
  media: 'media',
  copies: 'backups',
  /** Exists from the start of a restore until its last step. */
  restoring: 'restoring',
};

export function dataPath({ DATA_DIR }: Config, name: keyof typeof FILES): string {
  return path.join(DATA_DIR, FILES[name]);
}

export function prepareDataFolder({ DATA_DIR }: Config): void {
  try {
    fs.mkdirSync(DATA_DIR, { recursive: true, mode: 0o700 });
    fs.accessSync(DATA_DIR, fs.constants.W_OK);
  } catch (error) {
    throw new AppError('invalid', `DATA_DIR: cannot write to ${DATA_DIR} (${messageOf(error)}).`);
  }
}

/** For the service, and for a command that must not run beside it. */
export function lockDataFolder(config: Config): Disposable {
  prepareDataFolder(config);
  const whenHeld = `DATA_DIR: another Longleaf is using ${config.DATA_DIR}. Stop it first.`;
  return takeLock(config.DATA_DIR, 'service', whenHeld);
}

export function readSecret(config: Config): Buffer {
  const file = dataPath(config, 'secret');
  if (!fs.existsSync(file)) {
    fs.writeFileSync(`${file}.new`, randomBytes(32), { mode: 0o600, flush: true });
    fs.renameSync(`${file}.new`, file);
  }
  return fs.readFileSync(file);
}
