import type { Request, Response } from 'express';
import { addressOf } from '../../shared/address.ts';
import type { Level } from '../../shared/api/entry.ts';
import { zipRange, zipStream } from '../../shared/archive.ts';
import { AppError } from '../../shared/errors.ts';
import type { DownloadSize } from '../../shared/gallery.ts';
import { PHOTO_FORMATS } from '../../shared/photo.ts';
import { MINUTE } from '../../shared/time.ts';
import { getPhoto } from '../photos/photos.ts';
import type { Context } from '../platform/context.ts';
import type { Exchange, Route } from '../platform/http.ts';
import { planArchive, requireSelection, saveSelection } from './archives.ts';
import { filesOf, findUnreadable, readFile, unreadableError } from './files.ts';
import { galleryOf, requireDownloadable, requireOpen, updateGallery } from './gallery.ts';
import { photoUrl } from './manifest.ts';
import { readPreview, readProof } from './previews.ts';
import { hangUpSignal, sendDownload, type Downloadable } from './send-download.ts';

type PhotoRequest = Exchange<'GET /api/visits/:bookingId/photos/:photoId/:size'>;

interface Downloading {
  params: { bookingId: string };
  level: Level | undefined;
  request: Request;
  response: Response;
}

function noSuchPhoto(): AppError {
  return new AppError('not-found', 'That photo is not in this gallery.');
}

async function sendPreview(context: Context, exchange: PhotoRequest): Promise<void> {
  const { params, level, request, response } = exchange;
  const asProof =
    level === 'owner'
      ? request.url.endsWith('?proof')
      : requireOpen(galleryOf(context, params.bookingId)).stage === 'proofing';
  const photo = getPhoto(context, params.bookingId, params.photoId);
  const preview = photo?.previews.find(({ width }) => String(width) === params.size);
  if (photo?.state !== 'ready' || !preview) throw noSuchPhoto();
  if (photo.isPassedOver && !asProof && level !== 'owner') throw noSuchPhoto();

  // A browser may keep it but must ask each time, so a reset or a last day takes effect at once.
  response.setHeader('Cache-Control', 'private, no-cache');
  response.setHeader('ETag', `"${photo.version}${asProof ? '-proof' : ''}"`);
  if (request.fresh) return void response.status(304).end();

  const bytes = await (asProof ? readProof : readPreview)(context, photo, preview).catch((err) => {
    context.log.warn({ err, photoId: photo.id }, 'preview unreadable');
    throw new AppError('unavailable', `${photo.name} could not be shown. Please try again.`);
  });
  response.setHeader('Content-Type', PHOTO_FORMATS[preview.format].type);
  response.setHeader('Content-Length', bytes.length);
  response.end(bytes);
}

export function downloadRoutes(route: Route, context: Context): void {
  /** Answers with the signal to which the download's reads are tied. */
  function begin({ params, level, response }: Downloading, size: DownloadSize): AbortSignal {
    if (level !== 'owner') requireDownloadable(context, galleryOf(context, params.bookingId), size);
    return hangUpSignal(response);
  }

  async function send(
    exchange: Downloading,
    what: Downloadable,
    signal: AbortSignal,
  ): Promise<void> {
    const { params, level, request, response } = exchange;
    if (!(await sendDownload(request, response, what, signal)) || level === 'owner') return;
    const { stage, downloadedAt } = galleryOf(context, params.bookingId);
    if (!stage || context.now() - (downloadedAt ?? 0) < MINUTE) return;
    updateGallery(context, params.bookingId, { downloadedAt: context.now() });
  }

  route('GET /api/visits/:bookingId/photos/:photoId/:size', async (exchange) => {
    const { bookingId, photoId, size } = exchange.params;
    if (size !== 'original' && size !== 'web') return sendPreview(context, exchange);

    const signal = begin(exchange, size);
    const file = filesOf(context, { bookingId, size, level: exchange.level }).get(photoId);
    if (!file) throw noSuchPhoto();
    if ((await findUnreadable(context, [file], signal)).length > 0) throw unreadableError(file);
    const read: Downloadable['read'] = (range) => readFile(context, file, signal, range);
    await send(exchange, { ...file, version: `${file.photo.version}-${file.crc32}`, read }, signal);
  });

  route('POST /api/visits/:bookingId/downloads', async (exchange) => {
    const { params, input, level } = exchange;
    const { size, name, photoIds } = input;
    const plan = await planArchive(context, { ...params, ...input, level }, begin(exchange, size));
    const selection = photoIds && saveSelection(context, params.bookingId, [...new Set(photoIds)]);
    return {
      archiveUrl: addressOf('GET /api/visits/:bookingId/archive', params, {
        name,
        size,
        selection,
      }),
      bytes: plan.bytes,
      date: plan.date,
      files: plan.readable.map((file) => ({ ...file, url: photoUrl(file.photo, size) })),
      unreadable: plan.unreadable.map((file) => file.name),
    };
  });

  route('GET /api/visits/:bookingId/archive', async (exchange) => {
    const { bookingId } = exchange.params;
    const { size, name, selection } = exchange.input;
    const signal = begin(exchange, size);
    const photoIds =
      selection === undefined ? undefined : requireSelection(context, bookingId, selection);
    const wanted = { bookingId, size, photoIds, level: exchange.level };
    const plan = await planArchive(context, wanted, signal);
    const read: Downloadable['read'] = (range) => (range ? zipRange(plan, range) : zipStream(plan));
    await send(exchange, { ...plan, name: `${name}.zip`, type: 'application/zip', read }, signal);
  });
}
