import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import pLimit from 'p-limit';
import type { Store } from '../platform/store.ts';

export interface Fingerprint {
  bytes: number;
  sha256: string;
}

/** Told how many of how many files are done. */
export type OnProgress = (done: number, total: number) => void;

const FILES_AT_ONCE = 4;

/** Writes a stream to a store, and answers with what went by. */
export async function copyInto(to: Store, key: string, source: Readable): Promise<Fingerprint> {
  const hash = createHash('sha256');
  let bytes = 0;
  async function* counted(): AsyncIterable<Buffer> {
    for await (const chunk of source as AsyncIterable<Buffer>) {
      hash.update(chunk);
      bytes += chunk.length;
      yield chunk;
    }
  }
  try {
    await to.write(key, Readable.from(counted(), { objectMode: false }));
  } finally {
    source.destroy();
  }
  return { bytes, sha256: hash.digest('hex') };
}

export async function sha256Of(store: Store, key: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of await store.stream(key)) hash.update(chunk);
  return hash.digest('hex');
}

/** A few at a time. After a failure it starts no more, and waits for those under way. */
export async function forEachFile<File>(
  files: File[],
  work: (file: File) => Promise<void>,
  onProgress?: OnProgress,
): Promise<void> {
  const failures: unknown[] = [];
  let done = 0;
  await pLimit(FILES_AT_ONCE).map(files, async (file) => {
    if (failures.length > 0) return;
    await work(file).catch((error: unknown) => failures.push(error));
    onProgress?.((done += 1), files.length);
  });
  if (failures.length > 0) throw failures[0];
}
