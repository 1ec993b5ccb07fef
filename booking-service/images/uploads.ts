import type { Request, Response } from 'express';
import type { Receipt } from '../../shared/photo.ts';
import type { Context } from '../platform/context.ts';
import type { Image } from './inspect.ts';

type Metadata = Record<string, string | null>;

export interface Arrival {
  image: Image;
  /** Removed once `receive` resolves. */
  file: string;
  name: string;
  metadata: Metadata;
}

export interface Destination {
  path: string;
  /** Throws to refuse an upload before any of it is sent. */
  admit?(metadata: Metadata): unknown;
  /** Keeps the file for good. It runs again if a crash came before the answer. */
  receive(arrival: Arrival): Promise<Receipt>;
}

export type ServeUpload = (request: Request, response: Response) => Promise<void>;

/**
 * A tus endpoint for pictures, whose last answer means that the picture is kept for good. It is
 * loaded by its first request, which keeps it out of the service's start.
 */
export function receiveUploads(context: Context, destination: Destination): ServeUpload {
  let serve: ServeUpload | undefined;
  return async (request, response) => {
    const { tusServer } = await import('./tus-server.ts');
    serve ??= tusServer(context, destination);
    await serve(request, response);
  };
}
