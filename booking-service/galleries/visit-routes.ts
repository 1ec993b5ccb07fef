import { gunzipSync } from 'node:zlib';
import type { Request } from 'express';
import type { Level } from '../../shared/api/entry.ts';
import { AppError } from '../../shared/errors.ts';
import { admit } from '../access/keys.ts';
import { endSession, startSession, visitLevel } from '../access/sessions.ts';
import type { Context } from '../platform/context.ts';
import type { Route } from '../platform/http.ts';
import { withdrawConsent } from './consent.ts';
import { galleryOf } from './gallery.ts';
import { gzippedList } from './manifest.ts';
import { markPhoto, picksOf, sendPicks } from './picks.ts';
import { openVisit, visiblePhotos } from './visit.ts';

interface Visiting {
  params: { bookingId: string };
  level: Level | undefined;
  request: Request;
}

export function visitRoutes(route: Route, context: Context): void {
  /** An owner who opens a client's link sees just what the client does, unless she is previewing. */
  function levelOf({ params, level, request }: Visiting, preview?: string): Level {
    if (level !== 'owner') return level ?? 'viewer';
    return (preview === undefined && visitLevel(context, request, params.bookingId)) || 'owner';
  }

  /** Picks and consent are the client's word, which the owner cannot give for her. */
  function requireClient(exchange: Visiting): string {
    if (levelOf(exchange) === 'client') return exchange.params.bookingId;
    throw new AppError('forbidden', 'This is a preview. Only the client can pick or give consent.');
  }

  route('POST /api/access', ({ input, visitor, response }) => {
    const { bookingId, level } = admit(context, input, visitor());
    startSession(context, response, level, bookingId);
    return openVisit(context, bookingId, level);
  });

  route('GET /api/visits/:bookingId/gallery', (exchange) =>
    openVisit(context, exchange.params.bookingId, levelOf(exchange, exchange.input.preview)),
  );

  route('GET /api/visits/:bookingId/photos', (exchange) => {
    const { params, input, request, response } = exchange;
    const gallery = galleryOf(context, params.bookingId);
    const manifest = visiblePhotos(context, gallery, levelOf(exchange, input.preview));
    const body = gzippedList(manifest, input.part);
    response.type('json').vary('Accept-Encoding');
    if (request.acceptsEncodings('gzip')) response.set('Content-Encoding', 'gzip').send(body);
    else response.send(gunzipSync(body));
  });

  route('POST /api/visits/:bookingId/sign-out', ({ params, request, response }) => {
    // The id goes into the names and paths of cookies.
    if (!/^\w+$/.test(params.bookingId)) throw new AppError('not-found', 'There is no such visit.');
    endSession(context, request, response, params.bookingId);
    response.set('Clear-Site-Data', '"cache"');
    return {};
  });

  route('GET /api/visits/:bookingId/picks', ({ params }) => picksOf(context, params.bookingId));

  route('POST /api/visits/:bookingId/picks', (exchange) => {
    sendPicks(context, requireClient(exchange));
    return picksOf(context, exchange.params.bookingId);
  });

  route('PATCH /api/visits/:bookingId/marks/:photoId', (exchange) => {
    requireClient(exchange);
    return markPhoto(context, exchange.params, exchange.input);
  });

  route('DELETE /api/visits/:bookingId/consent', (exchange) => {
    withdrawConsent(context, requireClient(exchange));
    return picksOf(context, exchange.params.bookingId);
  });
}
