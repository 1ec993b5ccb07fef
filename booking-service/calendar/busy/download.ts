import dns from 'node:dns';
import type { LookupFunction } from 'node:net';
import type { Response } from 'undici';
import { AppError } from '../../../shared/errors.ts';
import { SECOND } from '../../../shared/time.ts';
import { ipOf } from './address.ts';
import { feedError } from './reading.ts';

export const MAX_FEED_MEGABYTES = 30;
export const MAX_REDIRECTS = 5;
const TIMEOUT = 30 * SECOND;

interface Options {
  /** Asked about every IP address before a connection is made to it. */
  mayConnect(ip: string): boolean;
  signal?: AbortSignal | undefined;
  timeout?: number;
}

function privateAddress(): AppError {
  return feedError(
    'That address leads to a private network. To read a calendar there, set ALLOW_PRIVATE_CALENDARS=true.',
  );
}

export async function downloadFeed(url: URL, options: Options): Promise<string> {
  const { mayConnect, timeout = TIMEOUT } = options;
  const { Agent, fetch } = await import('undici');
  const deadline = AbortSignal.timeout(timeout);
  const signal = AbortSignal.any([deadline, options.signal ?? deadline]);
  const dispatcher = new Agent({ connect: { lookup: guardedLookup(mayConnect) } });
  const headers = { accept: 'text/calendar, */*;q=0.1', 'user-agent': 'Mozilla/5.0 (Longleaf)' };

  try {
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const ip = ipOf(url);
      if (ip && !mayConnect(ip)) throw privateAddress();

      const response = await fetch(url, { dispatcher, signal, headers, redirect: 'manual' });
      if (response.ok) return await readBody(response);
      await response.body?.cancel();

      const location = response.status < 400 && response.headers.get('location');
      const next = location && URL.parse(location, url.href);
      if (!next || !/^https?:$/.test(next.protocol)) throw refusal(response.status);
      url = next;
    }
    throw feedError(`The address was redirected more than ${MAX_REDIRECTS} times.`);
  } catch (error) {
    options.signal?.throwIfAborted();
    if (deadline.aborted) throw feedError('The calendar’s server took too long to answer.');
    const cause = (error as Error).cause ?? error;
    if (cause instanceof AppError) throw cause;
    throw noConnection((cause as NodeJS.ErrnoException).code);
  } finally {
    await dispatcher.destroy();
  }
}

/** Checks the very addresses that the socket will use, so a name cannot change its answer between. */
function guardedLookup(mayConnect: Options['mayConnect']): LookupFunction {
  return (name, options, answer) =>
    dns.lookup(name, options, (error, found, family) => {
      if (error) return answer(error, found, family);
      const ips = typeof found === 'string' ? [found] : found.map(({ address }) => address);
      answer(ips.every(mayConnect) ? null : privateAddress(), found, family);
    });
}

function noConnection(code = ''): AppError {
  if (code === 'ENOTFOUND') return feedError('No server has that name. Check the address.');
  if (/CERT|SSL|TLS|SIGNATURE/.test(code)) {
    return feedError('The calendar’s server could not make a secure connection.');
  }
  return feedError('The calendar’s server could not be reached.');
}

function refusal(status: number): AppError {
  if (status === 401 || status === 403) {
    return feedError(
      'The address asks for a sign-in. Use the calendar’s secret or public address.',
    );
  }
  if (status === 404 || status === 410) {
    return feedError('There is no calendar at that address. It may have been reset or unshared.');
  }
  return feedError(`The calendar’s server answered with an error (${status}).`);
}

async function readBody(response: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of response.body ?? []) {
    bytes += chunk.length;
    if (bytes > MAX_FEED_MEGABYTES * 1024 * 1024) {
      throw feedError(`The calendar is larger than ${MAX_FEED_MEGABYTES} MB.`);
    }
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
