import type { Raw, Sharp } from 'sharp';
import { sharp } from './sharp.ts';

/** Upright, at 8 bits a channel. */
export interface Pixels {
  data: Buffer;
  raw: Raw;
}

export function open({ data, raw }: Pixels): Sharp {
  return sharp(data, { raw });
}

export async function toPixels(pipeline: Sharp): Promise<Pixels> {
  const { data, info } = await pipeline.raw().toBuffer({ resolveWithObject: true });
  return { data, raw: { width: info.width, height: info.height, channels: info.channels } };
}

/** Frees megabytes at once. Left to the collector, they cost a full collection every few photos. */
export function release({ buffer, length }: Uint8Array): void {
  // A small Buffer shares its memory with others.
  if (length === buffer.byteLength) (buffer as ArrayBuffer).transfer(0);
}
