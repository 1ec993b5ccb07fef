import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { crc32, deflateSync } from 'node:zlib';
import type { ResizeOptions } from 'sharp';
import type { Image } from './inspect.ts';
import { open, release } from './pixels.ts';

/** The signature and the IHDR chunk. */
const PNG_HEADER_BYTES = 33;

/** sharp cannot be told the profile of bare pixels, but reads one from a PNG. */
function withProfile(png: Buffer, profile: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from('iCCPicc\0\0', 'latin1'), deflateSync(profile)]);
  const chunk = Buffer.alloc(body.length + 8);
  chunk.writeUInt32BE(body.length - 4);
  body.copy(chunk, 4);
  chunk.writeUInt32BE(crc32(body), body.length + 4);
  return Buffer.concat([png.subarray(0, PNG_HEADER_BYTES), chunk, png.subarray(PNG_HEADER_BYTES)]);
}

/**
 * sharp's binaries have no HEVC decoder. The WebAssembly one blocks its thread for a second and
 * never gives memory back, so each photo gets a thread that ends with it.
 */
export async function heicToPng({ source, header }: Image, size: ResizeOptions): Promise<Buffer> {
  const worker = new Worker(new URL('heic-worker.ts', import.meta.url), {
    workerData: { source, page: header.pagePrimary ?? 0 },
    execArgv: [],
  });
  const [[{ data, width, height }]] = await Promise.all([
    once(worker, 'message'),
    once(worker, 'exit'),
  ]);

  const pipeline = open({ data, raw: { width, height, channels: 4 } }).resize(size);
  if (!header.hasAlpha) pipeline.removeAlpha();
  const png = await pipeline.png({ compressionLevel: 0 }).toBuffer();
  release(data);
  if (!header.icc) return png;
  const tagged = withProfile(png, header.icc);
  release(png);
  return tagged;
}
