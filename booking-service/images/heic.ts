import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { ResizeOptions } from 'sharp';
import type { Image } from './inspect.ts';

export interface Order {
  source: string | Uint8Array;
  page: number;
  hasAlpha: boolean;
  icc: Uint8Array | undefined;
  size: ResizeOptions;
}

/**
 * sharp's binaries have no HEVC decoder. The WebAssembly one blocks its thread for a second and
 * never gives memory back, so each photo gets a thread that ends with it.
 */
export async function heicToPng(
  { source, header }: Image,
  size: ResizeOptions,
): Promise<Uint8Array> {
  const { pagePrimary: page = 0, hasAlpha, icc } = header;
  const worker = new Worker(new URL('heic-worker.ts', import.meta.url), {
    workerData: { source, page, hasAlpha, icc, size } satisfies Order,
    execArgv: [],
  });
  const [[png]] = await Promise.all([once(worker, 'message'), once(worker, 'exit')]);
  return png;
}
