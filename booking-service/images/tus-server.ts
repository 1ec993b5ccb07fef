import fs from 'node:fs';
import path from 'node:path';
import { ReadableStream as Stream } from 'node:stream/web';
import { FileStore } from '@tus/file-store';
import { Server, type Upload } from '@tus/server';
import type { Response } from 'express';
import { LRUCache } from 'lru-cache';
import { AppError, errorStatus, type ErrorBody } from '../../shared/errors.ts';
import {
  cleanName,
  MAX_NAME_LENGTH,
  RECEIPT_HEADER,
  whyRefused,
  type Receipt,
} from '../../shared/photo.ts';
import type { Context } from '../platform/context.ts';
import { inspectImage } from './inspect.ts';
import { removeUpload, requireRoom, touchUpload, uploadFolder } from './upload-folder.ts';
import type { Destination, ServeUpload } from './uploads.ts';

const UPLOAD_ID = /^[0-9a-f]{32}$/;

function nameOf({ metadata }: Upload): string {
  const name = cleanName(metadata?.filename ?? '');
  if (!name) throw new AppError('invalid', 'The upload needs a filename in its metadata.');
  if (name.length > MAX_NAME_LENGTH) {
    throw new AppError(
      'invalid',
      `${name.slice(0, 40)}… has a name of over ${MAX_NAME_LENGTH} characters. Rename it.`,
    );
  }
  return name;
}

/** Puts every refusal, the protocol's own too, in the form that the rest of the API uses. */
function explain({ log }: Context, error: unknown): { status_code: number; body: string } {
  const {
    status_code: status = 500,
    body = '',
    code,
  } = error as { status_code?: number; body?: string; code?: string };
  let known = error instanceof AppError ? error : undefined;
  if (code === 'ENOSPC' || code === 'SQLITE_FULL') {
    known = new AppError('disk-full', 'The server’s disk is full, so this file was not saved.');
  }
  if (!known && status === 500) {
    log.error({ err: error }, 'upload failed');
    known = new AppError('unavailable', 'This file could not be saved just now. Please try again.');
  }
  const answer: ErrorBody = {
    error: { code: known?.code ?? 'invalid', message: known?.message ?? body.trim() },
  };
  return {
    status_code: known ? errorStatus[known.code] : status === 501 ? 400 : status,
    body: JSON.stringify(answer),
  };
}

export function tusServer(context: Context, destination: Destination): ServeUpload {
  const directory = uploadFolder(context);
  fs.mkdirSync(directory, { recursive: true });

  /** A tus client takes a full offset as success, so none is reported until the picture is kept. */
  class KeepingStore extends FileStore {
    override async getUpload(id: string): Promise<Upload> {
      const upload = finished.get(id)?.upload ?? (await super.getUpload(id));
      if (upload.offset === upload.size) await finish(upload);
      return upload;
    }
  }
  const datastore = new KeepingStore({ directory });
  datastore.extensions = ['creation', 'creation-with-upload', 'termination'];

  /** Lets a sender who missed the last answer ask for it again. */
  const finished = new LRUCache<string, { upload: Upload; receipt: Promise<Receipt> }>({
    max: 1000,
  });

  async function keep(upload: Upload): Promise<Receipt> {
    const [file, name] = [path.join(directory, upload.id), nameOf(upload)];
    try {
      const image = await inspectImage(file, name);
      const receipt = await destination.receive({
        image,
        file,
        name,
        metadata: upload.metadata ?? {},
      });
      await removeUpload(context, upload.id);
      return receipt;
    } catch (error) {
      // After a fault of ours the bytes stay, so that trying again need not send them.
      finished.delete(upload.id);
      if (error instanceof AppError && errorStatus[error.code] < 500) {
        await removeUpload(context, upload.id);
      }
      throw error;
    }
  }

  function finish(upload: Upload): Promise<Receipt> {
    const entry = finished.get(upload.id) ?? { upload, receipt: keep(upload) };
    finished.set(upload.id, entry);
    return entry.receipt;
  }

  const server = new Server({
    path: destination.path,
    datastore,
    relativeLocation: true,
    allowedOrigins: [context.siteUrl],
    async onUploadCreate(_request, upload) {
      const size = upload.size ?? 0;
      const refusal = whyRefused(nameOf(upload), size);
      if (refusal) throw refusal;
      destination.admit?.(upload.metadata ?? {});
      await requireRoom(context, size);
      return {};
    },
    async onUploadFinish(_request, upload) {
      return { headers: { [RECEIPT_HEADER]: JSON.stringify(await finish(upload)) } };
    },
    onResponseError: (_request, error) => explain(context, error),
  });
  server.on('POST_CREATE', (_request, upload) => void touchUpload(context, upload.id));

  /** A failure is left for the protocol's own answer, which meets it again. */
  async function addReceipt(id: string, response: Response): Promise<void> {
    const receipt = await finished.get(id)?.receipt.catch(() => undefined);
    if (receipt) response.set(RECEIPT_HEADER, JSON.stringify(receipt));
  }

  return async (request, response) => {
    const { id } = request.params as { id?: string };
    if (!['OPTIONS', ...(id ? ['HEAD', 'PATCH', 'DELETE'] : ['POST'])].includes(request.method)) {
      throw new AppError('method-not-allowed', `This address does not take ${request.method}.`);
    }
    if (id) {
      if (!UPLOAD_ID.test(id)) throw new AppError('not-found', 'There is no such upload.');
      await touchUpload(context, id);
      if (request.method === 'HEAD') await addReceipt(id, response);
      if (request.method === 'PATCH') await requireRoom(context, 0);
    }

    // The library's own bridge from Node copies every chunk, which doubles the garbage of a shoot.
    const hasBody = request.method === 'PATCH' || request.method === 'POST';
    const answer = await server.handleWeb(
      new Request(context.siteUrl + request.path, {
        method: request.method,
        headers: request.headers as Record<string, string>,
        ...(hasBody && {
          body: Stream.from(request.iterator({ destroyOnReturn: false })) as never,
          duplex: 'half',
        }),
      }),
    );
    if (!answer.ok) response.set('Connection', 'close');
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
  };
}
