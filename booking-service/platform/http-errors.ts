import type { ErrorRequestHandler } from 'express';
import { AppError, errorStatus, type ErrorBody } from '../../shared/errors.ts';
import type { Context } from './context.ts';

interface LibraryError {
  code?: string;
  status?: number;
  type?: string;
  limit?: number;
}

/** What to tell the caller, when the cause is something other than a fault of ours. */
function explain(error: unknown): AppError | undefined {
  if (error instanceof AppError) return error;
  const { code, status = 500, type, limit = 0 } = (error ?? {}) as LibraryError;
  if (type === 'entity.too.large') {
    return new AppError('too-large', `The request is over the limit of ${limit / 1024} KB.`);
  }
  if (type === 'entity.parse.failed')
    return new AppError('invalid', 'The request is not valid JSON.');
  if (code === 'ENOSPC' || code === 'SQLITE_FULL') {
    return new AppError('disk-full', 'The server’s disk is full, so nothing was saved.');
  }
  return status < 500 ? new AppError('invalid', 'The request could not be read.') : undefined;
}

export function answerErrors({ log }: Context): ErrorRequestHandler {
  // Express knows an error handler by its four parameters.
  return (error, request, response, _next) => {
    const known = explain(error);
    // The route's pattern is logged, never the address, which may hold a key. Hanging up is no fault.
    if (!known && !request.socket.destroyed) {
      log.error(
        { err: error, method: request.method, route: request.route?.path },
        'request failed',
      );
    }
    if (response.headersSent) return void response.destroy();

    const { code, message, field } =
      known ?? new AppError('unexpected', 'Something went wrong on our side. Please try again.');
    for (const name of ['Content-Length', 'Content-Disposition', 'Content-Range', 'ETag']) {
      response.removeHeader(name);
    }
    response.status(errorStatus[code]).type('json').set('Cache-Control', 'no-store');
    response.json({ error: { code, message, field } } satisfies ErrorBody);
  };
}
