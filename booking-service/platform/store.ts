import type { Readable } from 'node:stream';

export interface ReadOptions {
  /** Byte positions, both included. */
  range?: { start: number; end: number };
  signal?: AbortSignal;
}

/**
 * Where photos are kept. A key looks like "photos/abc/original", and is never made from people's
 * text. A write is whole and durable once it resolves; reading a missing key rejects.
 */
export interface Store {
  write(key: string, data: Buffer | Readable): Promise<void>;
  /** Takes in a finished local file, which the caller may then remove but must not change. */
  adopt(key: string, file: string): Promise<void>;
  read(key: string): Promise<Buffer>;
  stream(key: string, options?: ReadOptions): Promise<Readable>;
  /** Null when there is no such key. */
  size(key: string): Promise<number | null>;
  /** Every key under a folder such as "photos/abc", or all of them for "". */
  list(folder: string): AsyncIterable<string>;
  /** Removes a key, or a folder of keys. It is no error if there is none. */
  remove(keyOrFolder: string): Promise<void>;
}
