// Runs in a thread of its own, which heic.ts starts for each photo.
import fs from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import decode from 'heic-decode';

const { source, page } = workerData as { source: string | Uint8Array; page: number };
const buffer = typeof source === 'string' ? fs.readFileSync(source) : source;
const pixels = await (await decode.all({ buffer }))[page]?.decode();
if (!pixels) throw new Error('The file has no primary image.');
parentPort?.postMessage(pixels, [pixels.data.buffer as ArrayBuffer]);
