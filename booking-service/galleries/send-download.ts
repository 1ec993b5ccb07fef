import { once } from 'node:events';
import { create as attachment } from 'content-disposition';
import type { Request, Response } from 'express';
import { parse as parseRange } from 'range-parser';
import type { ByteRange } from '../../shared/archive.ts';

export interface Downloadable {
  name: string;
  type: string;
  bytes: number;
  version: string;
  read(range?: ByteRange): AsyncIterable<Uint8Array>;
}

/** Aborts when the caller hangs up. A read that is not tied to it would leave its file open. */
export function hangUpSignal(response: Response): AbortSignal {
  const controller = new AbortController();
  if (response.closed) controller.abort();
  response.once('close', () => controller.abort());
  return controller.signal;
}

/** The part that was asked for. A download that has changed since it began starts over. */
function rangeOf(request: Request, bytes: number, tag: string): ByteRange | 'outside' | undefined {
  const { range, 'if-range': ifRange = tag } = request.headers;
  if (!range || ifRange !== tag) return undefined;
  const { code, type, ranges } = parseRange(bytes, range);
  const isMalformed = (code & 1) === 1;
  if (type !== 'bytes' || isMalformed || ranges.length > 1) return undefined;
  return ranges[0] ?? 'outside';
}

/** Sends it as an attachment that can be resumed. Answers whether the last byte went out. */
export async function sendDownload(
  request: Request,
  response: Response,
  { name, type, bytes, version, read }: Downloadable,
  signal: AbortSignal,
): Promise<boolean> {
  const tag = `"${version}"`;
  const range = rangeOf(request, bytes, tag);
  if (range === 'outside') {
    response.status(416).set('Content-Range', `bytes */${bytes}`).end();
    return false;
  }

  const { start, end } = range ?? { start: 0, end: bytes - 1 };
  response.set({
    'Content-Type': type,
    'Content-Length': String(end - start + 1),
    'Content-Disposition': attachment(name),
    'Accept-Ranges': 'bytes',
    ETag: tag,
    // Tells nginx to pass it on as it comes, rather than spool gigabytes to its own disk.
    'X-Accel-Buffering': 'no',
  });
  if (range) response.status(206).set('Content-Range', `bytes ${start}-${end}/${bytes}`);
  if (request.method === 'HEAD') {
    response.end();
    return false;
  }

  // Unlike `pipeline`, this leaves the response able to carry an error until a byte has been sent.
  for await (const chunk of read(end - start + 1 < bytes ? range : undefined)) {
    if (!response.write(chunk)) await once(response, 'drain', { signal });
  }
  response.end();
  return end === bytes - 1;
}
