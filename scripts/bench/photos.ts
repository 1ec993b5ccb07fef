// The benchmark's inputs: the sample pictures, given the detail and grain of a camera's file.
import { existsSync } from 'node:fs';
import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import pLimit from 'p-limit';
import sharp, { type OverlayOptions, type Sharp } from 'sharp';
import { newFolder, ROOT, run } from './workspace.ts';

const SAMPLES = path.join(ROOT, 'studio/sample/images');
const CACHE = path.join(
  process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'),
  'longleaf/bench-photos',
);

export interface Kind {
  name: string;
  count: number;
  width: number;
  height: number;
  orientation?: number;
  progressive?: boolean;
  hasLocation?: boolean;
  isHeic?: boolean;
}

export const SHOOT: Kind = {
  name: '24 MP',
  count: Number(process.env.BENCH_PHOTOS ?? 40),
  width: 6000,
  height: 4000,
};

/** Cells across the frame, and strength. Like a photograph, it has detail at every scale. */
const DETAIL = [
  [24, 26],
  [90, 16],
  [300, 11],
  [800, 10],
  [2000, 10],
] as const;
const GRAIN = 9;

function noise(width: number, height: number, sigma: number): Sharp {
  const noise = { type: 'gaussian', mean: 128, sigma } as const;
  return sharp({ create: { width, height, channels: 3, background: 'grey', noise } }).greyscale();
}

async function overlay(layer: Sharp): Promise<OverlayOptions> {
  const { data, info } = await layer
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { input: data, raw: info, blend: 'overlay' };
}

async function expose(kind: Kind, frame: number): Promise<Sharp> {
  const samples = await fs.readdir(SAMPLES);
  const [width, height] = [2000, Math.round((2000 * kind.height) / kind.width)];
  const layers = DETAIL.map(([cells, sigma]) =>
    overlay(noise(cells, Math.round((cells * height) / width), sigma).resize(width, height)),
  );
  const scene = await sharp(path.join(SAMPLES, samples[frame % samples.length] ?? ''))
    .resize(width, height)
    .composite(await Promise.all(layers))
    .raw()
    .toBuffer({ resolveWithObject: true });
  return sharp(scene.data, { raw: scene.info })
    .resize(kind.width, kind.height)
    .composite([{ ...(await overlay(noise(997, 997, GRAIN))), tile: true }]);
}

async function makePhoto(kind: Kind, frame: number, file: string): Promise<void> {
  const location = { GPSLatitudeRef: 'N', GPSLatitude: '35/1 46/1 0/1' };
  const jpeg = `${file}.partial.jpg`;
  await (
    await expose(kind, frame)
  )
    .withExif({
      IFD0: { Make: 'Longleaf', Model: 'Bench', Copyright: 'Longleaf Portraits' },
      IFD2: { DateTimeOriginal: `2026:10:10 16:${String(frame % 60).padStart(2, '0')}:00` },
      IFD3: kind.hasLocation ? location : {},
    })
    .withMetadata({ orientation: kind.orientation ?? 1 })
    .jpeg({ quality: 95, progressive: kind.progressive })
    .toFile(jpeg);
  if (!kind.isHeic) return fs.rename(jpeg, file);
  await run('heif-enc', ['-q', '42', '-p', 'preset=ultrafast', '-o', file, jpeg]).finally(() =>
    fs.rm(jpeg),
  );
}

/** Distinct files of one kind, in a folder of their own that is kept between runs. */
export async function photosOf(kind: Kind): Promise<string[]> {
  const folder = path.join(CACHE, `${kind.name}-${kind.count}`.replace(/\W+/g, '-'));
  await fs.mkdir(folder, { recursive: true });
  return pLimit(2).map(Array(kind.count).keys(), async (frame) => {
    const file = path.join(folder, `DSC_${1000 + frame}.${kind.isHeic ? 'heic' : 'jpg'}`);
    if (!existsSync(file)) await makePhoto(kind, frame, file);
    return file;
  });
}

/** Distinct crops, so small that any cost which grows with their number stands out. */
export async function smallPhotos(count: number): Promise<string[]> {
  const [first] = await photosOf(SHOOT);
  const { data, info } = await sharp(first)
    .resize(1000)
    .raw()
    .toBuffer({ resolveWithObject: true });
  const folder = newFolder();
  return pLimit(2).map(Array(count).keys(), async (frame) => {
    const file = path.join(folder, `DSC_${1000 + frame}.jpg`);
    const crop = { left: frame % 500, top: Math.floor(frame / 500), width: 450, height: 300 };
    await sharp(data, { raw: info }).extract(crop).toFile(file);
    return file;
  });
}
