import fs from 'node:fs';
import path from 'node:path';
import type Database from 'better-sqlite3';
import { AppError } from '../../shared/errors.ts';
import { markAsCopy } from './copy-mark.ts';

const MIGRATIONS = path.join(import.meta.dirname, 'migrations');

/** Runs the migrations that are new to this database, all or none. `user_version` holds the last. */
export function migrate(
  connection: Database.Database,
  copiesFolder: string,
  folder: string = MIGRATIONS,
): void {
  const files = fs.readdirSync(folder).sort();
  const version = connection.pragma('user_version', { simple: true }) as number;
  if (files.every((file) => parseInt(file) < version)) {
    throw new AppError(
      'invalid',
      'This data is from a newer Longleaf. Upgrade Longleaf to open it.',
    );
  }
  const pending = files.filter((file) => parseInt(file) > version);
  if (pending.length === 0) return;

  if (version > 0) {
    const copy = path.join(copiesFolder, `before-migration-${version + 1}.db`);
    fs.mkdirSync(copiesFolder, { recursive: true });
    fs.rmSync(copy, { force: true });
    connection.prepare('VACUUM INTO ?').run(copy);
    markAsCopy(copy);
  }
  const runAll = connection.transaction(() => {
    for (const file of pending) {
      connection.exec(fs.readFileSync(path.join(folder, file), 'utf8'));
      connection.pragma(`user_version = ${parseInt(file)}`);
    }
  });
  runAll.immediate();
}
