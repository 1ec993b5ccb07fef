import fs from 'node:fs';
import path from 'node:path';
import Database from 'better-sqlite3';
import { AppError } from '../../shared/errors.ts';

/** SQLite with each statement prepared once. Parameters are positional, or one object for @names. */
export interface Db {
  get<Row>(sql: string, ...params: unknown[]): Row | undefined;
  all<Row>(sql: string, ...params: unknown[]): Row[];
  /** The first column of the first row. */
  value<Value>(sql: string, ...params: unknown[]): Value | undefined;
  run(sql: string, ...params: unknown[]): Database.RunResult;
  /** BEGIN IMMEDIATE, so that what `work` checks still holds when it writes. May be nested. */
  transaction<T>(work: () => T): T;
  connection: Database.Database;
}

const MIGRATIONS = path.join(import.meta.dirname, 'migrations');

export function openDatabase(file: string): Db {
  const connection = new Database(file);
  connection.pragma('journal_mode = WAL');
  connection.pragma('synchronous = FULL');
  connection.pragma('secure_delete = ON');
  migrate(connection);

  const statements = new Map<string, Database.Statement>();
  function prepare(sql: string): Database.Statement {
    const statement = statements.get(sql) ?? connection.prepare(sql);
    statements.set(sql, statement);
    return statement;
  }
  const inTransaction = connection.transaction((work: () => unknown) => work());

  return {
    get: (sql, ...params) =>
      prepare(sql)
        .pluck(false)
        .get(...params) as never,
    all: (sql, ...params) =>
      prepare(sql)
        .pluck(false)
        .all(...params) as never,
    value: (sql, ...params) =>
      prepare(sql)
        .pluck()
        .get(...params) as never,
    run: (sql, ...params) => prepare(sql).run(...params),
    transaction: (work) => inTransaction.immediate(work) as never,
    connection,
  };
}

/** `user_version` holds the number of the last migration that ran. */
function migrate(connection: Database.Database): void {
  const files = fs.readdirSync(MIGRATIONS).sort();
  const version = connection.pragma('user_version', { simple: true }) as number;
  if (files.every((file) => parseInt(file) < version)) {
    connection.close();
    throw new AppError(
      'invalid',
      'This data is from a newer Longleaf. Upgrade Longleaf to open it.',
    );
  }
  connection
    .transaction(() => {
      for (const file of files.filter((name) => parseInt(name) > version)) {
        connection.exec(fs.readFileSync(path.join(MIGRATIONS, file), 'utf8'));
        connection.pragma(`user_version = ${parseInt(file)}`);
      }
    })
    .immediate();
}
