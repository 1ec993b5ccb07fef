import fs from 'node:fs';
import path from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { tempFolder } from '../testing/folders.ts';
import { isCopy } from './copy-mark.ts';
import { migrate } from './migrate.ts';

function setUp() {
  const root = tempFolder();
  const folder = path.join(root, 'migrations');
  fs.mkdirSync(folder);
  const db = new Database(path.join(root, 'live.db'));
  function add(files) {
    for (const [name, sql] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), sql);
    migrate(db, root, folder);
  }
  add({ '001-notes.sql': "CREATE TABLE notes (text); INSERT INTO notes VALUES ('kept')" });
  return { root, db, add };
}

test('the database is copied before a migration changes it', () => {
  const { root, db, add } = setUp();
  add({ '002-shout.sql': 'UPDATE notes SET text = upper(text)' });
  const copy = new Database(path.join(root, 'before-migration-2.db'));
  expect([copy, db].map((each) => each.prepare('SELECT text FROM notes').pluck().get())).toEqual([
    'kept',
    'KEPT',
  ]);
  expect([copy, db].map(isCopy)).toEqual([true, false]);
});

test('when one migration fails, none is applied', () => {
  const { db, add } = setUp();
  expect(() => add({ '002-clear.sql': 'DELETE FROM notes', '003-bad.sql': 'NONSENSE' })).toThrow();
  expect(db.pragma('user_version', { simple: true })).toBe(1);
  expect(db.prepare('SELECT * FROM notes').all()).toHaveLength(1);
});

test('a database newer than the code is refused', () => {
  const { db, add } = setUp();
  db.pragma('user_version = 2');
  expect(() => add({})).toThrow('newer Longleaf');
});
