// Remakes the sample pictures and their list: `npm run samples -- [NAME…]`.
import { writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import { inspectImage } from '../../booking-service/images/inspect.ts';
import { makePreviews } from '../../booking-service/images/previews.ts';
import { Canvas } from './canvas.ts';
import { coast } from './coast.ts';
import { mountains } from './mountains.ts';
import { piedmont } from './piedmont.ts';
import type { Scene } from './scene.ts';

const FOLDER = 'studio/sample';
const GRAIN = 5;

/** The portfolio's order. The first eight are Recent work, so none is elsewhere on the home page. */
const ORDER = [
  'sea-oats',
  'pier-at-first-light',
  'moon-over-the-parkway',
  'millpond',
  'smokies-after-rain',
  'bodie-island-light',
  'longleaf-needles',
  'farm-in-fog',
  'max-patch',
  'first-dance',
  'low-tide',
  'seagrove-pots',
  'longleaf-morning',
  'fireworks-on-the-lake',
  'blue-ridge-sunrise',
  'photographer-at-dusk',
];

function sizeOf({ shape }: Scene): { width: number; height: number } {
  const width = shape > 1 ? 2000 : 1280;
  return { width, height: Math.round(width / shape) };
}

/** Makes a drawing look exposed on film: light bleeds a little, corners darken, and there is grain. */
async function develop(scene: Scene): Promise<Buffer> {
  const { width, height } = sizeOf(scene);
  const canvas = new Canvas(scene.shape, scene.seed);
  scene.draw(canvas);

  const drawing = Buffer.from(canvas.svg(width, height));
  const pixels = await sharp(drawing, { unlimited: true }).removeAlpha().raw().toBuffer();
  const raw = { width, height, channels: 3 } as const;
  const halo = await sharp(pixels, { raw }).blur(14).raw().toBuffer();

  for (let at = 0; at < pixels.length; at += 3) {
    const x = ((at / 3) % width) / width - 0.5;
    const y = at / 3 / width / height - 0.5;
    const vignette = 1 - (x * x + y * y) ** 1.5 * 0.4;
    const grain = canvas.between(0, GRAIN) - canvas.between(0, GRAIN);
    for (let channel = at; channel < at + 3; channel++) {
      const value = pixels[channel] ?? 0;
      const bleed = Math.max(0, (halo[channel] ?? 0) - value) * 0.2;
      pixels[channel] = Math.max(0, Math.min(255, (value + bleed) * vignette + grain));
    }
  }
  return sharp(pixels, { raw }).jpeg({ quality: 84, mozjpeg: true }).toBuffer();
}

const scenes = [...mountains, ...coast, ...piedmont].sort(
  (a, b) => ORDER.indexOf(a.name) - ORDER.indexOf(b.name),
);
const wanted = process.argv.slice(2);
const list = [];
for (const scene of scenes) {
  const { name, alt, category, hotspot, use } = scene;
  const file = `images/${name}.jpg`;
  if (wanted.length === 0 || wanted.includes(name)) {
    await writeFile(`${FOLDER}/${file}`, await develop(scene));
  }
  const image = await inspectImage(`${FOLDER}/${file}`, file);
  const { lqip } = await makePreviews(image, [{ width: 400, format: 'webp' }]);
  list.push({ file, ...sizeOf(scene), alt, category, hotspot, placeholder: lqip, use });
}
await writeFile(`${FOLDER}/pictures.json`, `${JSON.stringify(list, null, 2)}\n`);
