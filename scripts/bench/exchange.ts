import { once } from 'node:events';
import {
  request,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type OutgoingHttpHeaders,
} from 'node:http';
import { finished } from 'node:stream/promises';

/** Moves many bytes for far less work than `fetch`. The answer is read to its end and dropped. */
export async function exchange(
  url: string,
  method: string,
  headers: OutgoingHttpHeaders,
  body?: Buffer,
): Promise<IncomingHttpHeaders> {
  const sent = request(url, { method, headers }).end(body);
  const [reply] = (await once(sent, 'response')) as [IncomingMessage];
  await finished(reply.resume());
  if (Number(reply.statusCode) < 300) return reply.headers;
  throw new Error(`${method} ${url} was refused (${reply.statusCode}).`);
}
