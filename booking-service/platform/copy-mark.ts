// Every copy of the database is marked, so that the service knows when it starts on one. The mark
// is a table of its own, which a copy can be given whatever migration it stands at.
import Database from 'better-sqlite3';

export function markAsCopy(file: string): void {
  const copy = new Database(file);
  try {
    copy.exec('CREATE TABLE IF NOT EXISTS copy_mark (unused)');
  } finally {
    copy.close();
  }
}

export function isCopy(connection: Database.Database): boolean {
  return Boolean(connection.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'copy_mark'").get());
}

export function removeCopyMark(connection: Database.Database): void {
  connection.exec('DROP TABLE copy_mark');
}
