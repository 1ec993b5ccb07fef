import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { Photo, Preview } from '../../shared/photo.ts';
import { watermark } from '../images/watermark.ts';
import { previewFolder, previewKey } from '../photos/keys.ts';
import { getPhoto } from '../photos/photos.ts';
import { perContext, type Context } from '../platform/context.ts';

const CACHED_BYTES = 32 * 1024 * 1024;

/** One at a time, so that a screenful of new proofs leaves a core for everyone else. */
const marking = pLimit(1);

/** A key names bytes that never change. Callers who ask together share one read. */
const recent = perContext(
  () =>
    new LRUCache<string, Buffer, () => Promise<Buffer>>({
      maxSize: CACHED_BYTES,
      sizeCalculation: (bytes) => bytes.length || 1,
      ignoreFetchAbort: true,
      fetchMethod: (_key, _stale, { context: load }) => load(),
    }),
);

export function readPreview(context: Context, photo: Photo, preview: Preview): Promise<Buffer> {
  const key = previewKey(photo, preview);
  return recent(context).forceFetch(key, { context: () => context.store.read(key) });
}

/** The preview with its watermark, which is drawn when first asked for and then kept. */
export function readProof(context: Context, photo: Photo, preview: Preview): Promise<Buffer> {
  const { store } = context;
  const key = `${previewFolder(photo)}/proof-${preview.width}`;

  async function load(): Promise<Buffer> {
    if ((await store.size(key)) !== null) return store.read(key);
    const clean = await store.read(previewKey(photo, preview));
    const proof = await marking(() => watermark(clean, preview.format));
    // A proof that cannot be kept, as on a full disk, can still be shown.
    await store.write(key, proof).catch((err) => context.log.warn({ err }, 'proof not kept'));
    const isGone = getPhoto(context, photo.bookingId, photo.id)?.version !== photo.version;
    if (isGone) await store.remove(key);
    return proof;
  }
  return recent(context).forceFetch(key, { context: load });
}
