import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import pLimit from 'p-limit';
import type { BuildOrder } from './press.ts';

/** Where Astro puts scripts, styles and fonts. */
export const BUNDLES = '_astro/';
export const ENCODINGS = { br: '.br', gzip: '.gz' };

const TEXT = /\.(html|css|js|json|svg|txt|xml|webmanifest)$/;

/** A bundle is compressed once in its life. Pages are done at every edit, so theirs must be quick. */
const BUNDLE_QUALITY = 11;
const PAGE_QUALITY = 6;

/** Leaves half of Node's four threads to visitors' files. */
const twoAtATime = pLimit(2);

/** Every file under a folder, named from that folder as in an address. */
export async function filesIn(folder: string): Promise<string[]> {
  const entries = await fs.readdir(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)))
    .map((name) => name.replaceAll(path.sep, '/'));
}

export function isCompressible(name: string): boolean {
  return TEXT.test(name);
}

/** The plain file comes last and whole, so that wherever it exists the compressed ones do too. */
export async function writeServed(
  file: string,
  data: Buffer,
  quality = PAGE_QUALITY,
): Promise<void> {
  await fs.mkdir(path.dirname(file), { recursive: true });
  if (isCompressible(file)) {
    const params = { [zlib.constants.BROTLI_PARAM_QUALITY]: quality };
    const brotli = await promisify(zlib.brotliCompress)(data, { params });
    await fs.writeFile(file + ENCODINGS.br, brotli, { flush: true });
    await fs.writeFile(file + ENCODINGS.gzip, await promisify(zlib.gzip)(data), { flush: true });
  }
  const partial = `${file}.${randomUUID()}`;
  await fs.writeFile(partial, data, { flush: true });
  await fs.rename(partial, file);
}

/** Moves Astro's output into the data folder, and answers with the names of its bundles. */
export async function storeBuild(output: string, order: BuildOrder): Promise<string[]> {
  const bundles: string[] = [];
  await twoAtATime.map(await filesIn(output), async (name) => {
    const data = await fs.readFile(path.join(output, name));
    if (!name.startsWith(BUNDLES)) return writeServed(path.join(order.pagesFolder, name), data);

    const bundle = name.slice(BUNDLES.length);
    bundles.push(bundle);
    const file = path.join(order.bundlesFolder, bundle);
    if (!existsSync(file)) await writeServed(file, data, BUNDLE_QUALITY);
  });
  return bundles;
}
