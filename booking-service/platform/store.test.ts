import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { tempFolder } from '../testing/folders.ts';
import { hasS3, newBucketFolder, S3_SETTINGS } from '../testing/s3.ts';
import { readConfig } from './config.ts';
import { openStore } from './open-store.ts';

const newStore = () => openStore(hasS3 ? newBucketFolder() : tempFolder(), readConfig(S3_SETTINGS));
const keysIn = async (store, folder) => (await Array.fromAsync(store.list(folder))).sort();

test('what is written reads back whole, in part, and by size', async () => {
  const store = newStore();
  await store.write('a/b', Buffer.from('longleaf'));
  expect((await store.read('a/b')).toString()).toBe('longleaf');
  expect(await text(await store.stream('a/b', { range: { start: 4, end: 6 } }))).toBe('lea');
  expect([await store.size('a/b'), await store.size('a/c')]).toEqual([8, null]);
  await expect(store.stream('a/c')).rejects.toMatchObject({ code: 'ENOENT' });
});

test('a large local file is taken in, and outlives its source', async () => {
  const [store, file, bytes] = [
    newStore(),
    path.join(tempFolder(), 'upload'),
    randomBytes(20_000_000),
  ];
  fs.writeFileSync(file, bytes);
  await store.adopt('a/big', file);
  fs.rmSync(file);
  expect((await store.read('a/big')).equals(bytes)).toBe(true);
});

test('a write that breaks off leaves nothing', async () => {
  const store = newStore();
  async function* breaking() {
    yield Buffer.from('half');
    throw new Error('cut');
  }
  await expect(store.write('a/b', Readable.from(breaking()))).rejects.toThrow();
  expect(await keysIn(store, '')).toEqual([]);
});

test('removing a folder spares its neighbour with a longer name', async () => {
  const store = newStore();
  for (const key of ['a/1/x', 'a/1/y', 'a/10/x', 'b/x']) await store.write(key, Buffer.from(key));
  expect(await keysIn(store, 'a/1')).toEqual(['a/1/x', 'a/1/y']);
  for (const gone of ['a/1', 'b/x', 'never']) await store.remove(gone);
  expect(await keysIn(store, '')).toEqual(['a/10/x']);
});
