import { hash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { DAY } from '../../shared/time.ts';
import { liveSource } from '../content/live-source.ts';
import { filesIn, isCompressible, writeServed } from '../content/publishing/files.ts';
import { astroPress } from '../content/publishing/press.ts';

const CACHE = path.join(import.meta.dirname, '../../node_modules/.cache/longleaf');

/** Each test has its own port, so the cached pages are built for this address and then rewritten. */
const ANY_SITE = 'http://any-site.invalid';

/** Publishes content to the API, and makes no pages. */
export const blankPress = {
  version: async () => 'blank',
  build: async () => [],
  prepareSamples: async () => {},
};

/** A folder that `fill` makes once for all tests and processes. If two race, the first one's stays. */
async function cached(key, fill) {
  const folder = path.join(CACHE, hash('sha256', JSON.stringify(key)).slice(0, 16));
  if (fs.existsSync(folder)) return folder;

  fs.mkdirSync(CACHE, { recursive: true });
  for (const old of fs.readdirSync(CACHE).map((name) => path.join(CACHE, name))) {
    const madeAt = fs.statSync(old, { throwIfNoEntry: false })?.mtimeMs;
    if (madeAt < Date.now() - DAY) fs.rmSync(old, { recursive: true, force: true });
  }
  await using partial = await fs.promises.mkdtempDisposable(`${folder}-`);
  await fill(partial.path);
  await fs.promises.rename(partial.path, folder).catch((error) => {
    if (!fs.existsSync(folder)) throw error;
  });
  return folder;
}

/** What decides the bytes of the sample pictures' sizes. */
const SIZE_SOURCES = [
  '../../studio/sample/pictures.json',
  '../content/embedded/sizes.ts',
  '../images/previews.ts',
].map((file) => path.join(import.meta.dirname, file));

/** The real press, asked only once for each version of the code and the content. */
export const cachedPress = {
  version: astroPress.version,

  async build(order) {
    const key = [await astroPress.version(), order.content, order.timeZone];
    const built = await cached(key, (folder) =>
      astroPress.build({
        ...order,
        siteUrl: ANY_SITE,
        pagesFolder: path.join(folder, 'pages'),
        bundlesFolder: path.join(folder, 'bundles'),
      }),
    );
    for (const name of await filesIn(path.join(built, 'pages'))) {
      if (/\.(br|gz)$/.test(name)) continue;
      const data = fs.readFileSync(path.join(built, 'pages', name));
      const text = isCompressible(name) && String(data).replaceAll(ANY_SITE, order.siteUrl);
      await writeServed(path.join(order.pagesFolder, name), text ? Buffer.from(text) : data);
    }
    fs.cpSync(path.join(built, 'bundles'), order.bundlesFolder, { recursive: true });
    return fs.readdirSync(path.join(built, 'bundles')).filter((name) => !/\.(br|gz)$/.test(name));
  },

  async prepareSamples(context) {
    const sizes = path.join(context.config.DATA_DIR, 'media/picture-sizes');
    if (fs.existsSync(sizes) || liveSource(context).studioUrl) return;
    const key = fs.globSync(SIZE_SOURCES).map((file) => fs.readFileSync(file, 'utf8'));
    const made = await cached(key, async (folder) => {
      await astroPress.prepareSamples(context);
      if (fs.existsSync(sizes)) fs.cpSync(sizes, folder, { recursive: true });
    });
    fs.cpSync(made, sizes, { recursive: true });
  },
};
