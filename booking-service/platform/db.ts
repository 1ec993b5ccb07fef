import Database from 'better-sqlite3';
import { AppError } from '../../shared/errors.ts';
import { migrate } from './migrate.ts';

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

function connect(file: string, copiesFolder: string): Database.Database {
  let connection: Database.Database | undefined;
  try {
    connection = new Database(file);
    connection.pragma('journal_mode = WAL');
    connection.pragma('synchronous = FULL');
    connection.pragma('secure_delete = ON');
    migrate(connection, copiesFolder);
    return connection;
  } catch (error) {
    connection?.close();
    if (!(error instanceof Database.SqliteError)) throw error;
    throw new AppError('invalid', `DATA_DIR: cannot open ${file} (${error.message}).`);
  }
}

/** Before a migration, the database as it stood is saved in `copiesFolder`. */
export function openDatabase(file: string, copiesFolder: string): Db {
  const connection = connect(file, copiesFolder);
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
