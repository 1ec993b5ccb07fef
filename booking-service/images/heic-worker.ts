// Runs in a thread of its own, which heic.ts starts for each photo.
import fs from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { crc32, deflateSync } from 'node:zlib';
import libheif from 'libheif-js/wasm-bundle.js';
import type { Order } from './heic.ts';
import { sharp } from './sharp.ts';

/** The signature and the IHDR chunk. */
const PNG_HEADER_BYTES = 33;

/** sharp cannot be told the profile of bare pixels, but reads one from a PNG. */
function withProfile(png: Buffer, profile: Uint8Array): Buffer {
  const body = Buffer.concat([Buffer.from('iCCPicc\0\0', 'latin1'), deflateSync(profile)]);
  const chunk = Buffer.alloc(body.length + 8);
  chunk.writeUInt32BE(body.length - 4);
  body.copy(chunk, 4);
  chunk.writeUInt32BE(crc32(body), body.length + 4);
  return Buffer.concat([png.subarray(0, PNG_HEADER_BYTES), chunk, png.subarray(PNG_HEADER_BYTES)]);
}

/** sharp reads the pixels where the decoder left them, since a copy would double the memory. */
async function toPng({ source, page, hasAlpha, icc, size }: Order): Promise<Buffer> {
  const images = new libheif.HeifDecoder().decode(
    typeof source === 'string' ? fs.readFileSync(source) : source,
  );
  const { heif_chroma_interleaved_RGB: rgb, heif_chroma_interleaved_RGBA: rgba } =
    libheif.heif_chroma;
  const decoded = libheif.heif_js_decode_image2(
    images[page]?.handle,
    libheif.heif_colorspace.heif_colorspace_RGB,
    hasAlpha ? rgba : rgb,
  );
  const [plane] = decoded.channels ?? [];
  if (!plane) throw new Error('The picture cannot be decoded.');

  // The decoder pads its rows, and sharp takes none.
  const { data, width, height, stride } = plane;
  const channels = hasAlpha ? 4 : 3;
  for (let row = 1; row < height; row += 1) {
    data.copyWithin(row * width * channels, row * stride, row * stride + width * channels);
  }
  const png = await sharp(data, { raw: { width, height, channels } })
    .resize(size)
    .png({ compressionLevel: 0 })
    .toBuffer();
  return icc ? withProfile(png, icc) : png;
}

parentPort?.postMessage(await toPng(workerData));
