import path from 'node:path';
import { Router } from 'express';
import type { Context } from '../../platform/context.ts';
import { ensureSizes, getAsset, sizeKey } from './assets.ts';
import { sizesOf } from './sizes.ts';

/** A CDN asks again each hour, so that a picture which was taken down leaves it too. */
const CACHING = 'public, max-age=31536000, immutable, s-maxage=3600';

export function servePictures(context: Context): Router {
  return Router().get('/pictures/:id/:name', async ({ params: { id, name } }, response, next) => {
    const asset = getAsset(context, id);
    const sizes = asset ? sizesOf(asset.metadata.dimensions.width) : [];
    if (!asset || !sizes.some((size) => size.name === name)) return next();

    const read = (): Promise<Buffer> => context.store.read(sizeKey(asset, name));
    const data = await read().catch(() => ensureSizes(context, asset).then(read));
    response.set({ 'Cache-Control': CACHING, 'Cross-Origin-Resource-Policy': 'cross-origin' });
    response.type(path.extname(name)).send(data);
  });
}
