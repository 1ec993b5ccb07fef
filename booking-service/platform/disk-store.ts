import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import type { Store } from './store.ts';

/** Larger chunks are no quicker, and more of them lie about before they are collected. */
const STREAM_CHUNK = 128 * 1024;

async function flush(fileOrFolder: string): Promise<void> {
  await using handle = await fs.open(fileOrFolder);
  await handle.sync();
}

function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

/** Files being written. It lies inside the store, so that a rename never crosses disks. */
const PARTIALS = '.partial';
const THIS_RUN = randomUUID();

/** Removes what a crash left half written. */
export async function clearPartials(root: string): Promise<void> {
  const folder = path.join(root, PARTIALS);
  for await (const name of fs.glob('*', { cwd: folder })) {
    if (!name.startsWith(THIS_RUN)) await fs.rm(path.join(folder, name), { force: true });
  }
}

export function diskStore(root: string): Store {
  const fileOf = (key: string): string => path.join(root, key);

  /** Fills a temporary file and renames it, so that a crash never leaves half a file at a key. */
  async function place(key: string, fill: (partial: string) => Promise<void>): Promise<void> {
    const file = fileOf(key);
    const partial = path.join(root, PARTIALS, `${THIS_RUN}-${randomUUID()}`);
    await fs.mkdir(path.dirname(partial), { recursive: true });
    try {
      await fill(partial);
      await flush(partial);
      await fs.mkdir(path.dirname(file), { recursive: true });
      await fs.rename(partial, file);
      await flush(path.dirname(file));
    } finally {
      await fs.rm(partial, { force: true });
    }
  }

  /** Not fs.glob, which passes over a folder that it cannot read: a backup would miss it in silence. */
  async function* list(folder: string): AsyncIterable<string> {
    const entries = await fs
      .readdir(fileOf(folder), { withFileTypes: true })
      .catch((error: unknown) => {
        if (errorCode(error) === 'ENOENT') return [];
        throw error;
      });
    for (const entry of entries.filter(({ name }) => !name.startsWith('.'))) {
      const key = path.posix.join(folder, entry.name);
      if (entry.isDirectory()) yield* list(key);
      else yield key;
    }
  }

  return {
    write: (key, data) => place(key, (partial) => fs.writeFile(partial, data)),
    // A hard link costs nothing, but cannot cross from one disk to another.
    adopt: (key, file) =>
      place(key, (partial) =>
        fs.link(file, partial).catch(() => fs.writeFile(partial, createReadStream(file))),
      ),
    read: (key) => fs.readFile(fileOf(key)),
    async stream(key, { range, signal } = {}) {
      const handle = await fs.open(fileOf(key));
      return handle.createReadStream({ ...range, signal, highWaterMark: STREAM_CHUNK });
    },
    async size(key) {
      try {
        return (await fs.stat(fileOf(key))).size;
      } catch (error) {
        if (errorCode(error) === 'ENOENT') return null;
        throw error;
      }
    },
    list,
    remove: (keyOrFolder) => fs.rm(fileOf(keyOrFolder), { recursive: true, force: true }),
  };
}
