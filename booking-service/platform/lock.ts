import path from 'node:path';
import Database from 'better-sqlite3';
import { AppError } from '../../shared/errors.ts';

/**
 * Holds a named lock in a folder until disposed. It is the operating system's lock on a file, by
 * way of SQLite, so it is let go when the process dies, however that happens.
 */
export function takeLock(folder: string, name: string, whenHeld: string): Disposable {
  const file = new Database(path.join(folder, `${name}.lock`), { timeout: 0 });
  try {
    file.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    file.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    throw new AppError('conflict', whenHeld);
  }
  return { [Symbol.dispose]: () => void file.close() };
}
