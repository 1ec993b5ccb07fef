import { existsSync } from 'node:fs';
import path from 'node:path';
import querystring from 'node:querystring';
import type { Request, RequestHandler, Response } from 'express';
import { AppError } from '../../../shared/errors.ts';
import type { Context } from '../../platform/context.ts';
import { requirePublication } from '../snapshot.ts';
import { BUNDLES, ENCODINGS, filesIn, isCompressible } from './files.ts';
import { bundlesFolder, pagesFolder } from './releases.ts';

const PRIVATE_PAGES = /^(admin|client-gallery|client-portal)\b/;

/** Keyed by address, which is how "/faq" finds faq.html and how nothing else is ever found. */
async function indexPages(folder: string): Promise<Map<string, string>> {
  const names = (await filesIn(folder)).filter((name) => !/\.(br|gz)$/.test(name));
  return new Map(names.map((name) => [`/${name.replace(/(^index)?\.html$/, '')}`, name]));
}

function send(request: Request, response: Response, root: string, name: string): void {
  const offered = isCompressible(name) ? (['br', 'gzip'] as const) : [];
  const chosen = offered.find((encoding) => request.acceptsEncodings(encoding));
  response.type(path.extname(name)).vary('Accept-Encoding');
  response.sendFile(chosen ? name + ENCODINGS[chosen] : name, {
    root,
    dotfiles: 'allow',
    acceptRanges: false,
    cacheControl: false,
    etag: false,
    lastModified: false,
    headers: chosen ? { 'Content-Encoding': chosen } : {},
  });
}

/** Serves the live release. It answers every request that reaches it. */
export function serveSite(context: Context): RequestHandler {
  let index: { release: string; pages: Map<string, string> } | undefined;

  return async (request, response) => {
    const { release } = requirePublication(context);
    const folder = pagesFolder(context, release);
    if (index?.release !== release) index = { release, pages: await indexPages(folder) };
    const { pages } = index;

    const address = querystring.unescape(request.path);
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    const bundle = address.startsWith(`/${BUNDLES}`) && address.slice(BUNDLES.length + 1);
    if (isRead && bundle && hasBundle(context, bundle)) {
      response.set('Cache-Control', 'public, max-age=31536000, immutable');
      return send(request, response, bundlesFolder(context), bundle);
    }

    const clean = address.replace(/(\/index)?\.html$|\/$/, '').toLowerCase() || '/';
    const page = pages.get(address.startsWith('/admin/') ? '/admin' : address);
    if (isRead && page && !/^40\d\.html$/.test(page)) {
      response.set({ 'Cache-Control': 'no-cache', ETag: `W/"${release}"` });
      if (PRIVATE_PAGES.test(page)) response.set('X-Robots-Tag', 'noindex, nofollow');
      return send(request, response, folder, page);
    }
    if (isRead && !page && pages.has(clean)) {
      return response.redirect(301, clean + request.url.replace(/^[^?]*/, ''));
    }

    const status = isRead || !page ? 404 : 405;
    if (status === 405) response.set('Allow', 'GET, HEAD');
    const errorPage = pages.get(`/${status}`);
    if (!errorPage) {
      throw status === 404
        ? new AppError('not-found', 'No route matches this address.')
        : new AppError('method-not-allowed', `This address does not take ${request.method}.`);
    }
    response.status(status).set({ 'Cache-Control': 'no-store', 'X-Robots-Tag': 'noindex' });
    send(request, response, folder, errorPage);
  };
}

function hasBundle(context: Context, name: string): boolean {
  return /^[\w@-][\w@.-]*$/.test(name) && existsSync(path.join(bundlesFolder(context), name));
}
