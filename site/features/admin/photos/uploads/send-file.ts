import { Upload, type DetailedError, type HttpResponse } from 'tus-js-client';
import type { ErrorBody } from '../../../../../shared/errors.ts';
import { RECEIPT_HEADER, type Receipt } from '../../../../../shared/photo.ts';
import { MINUTE } from '../../../../../shared/time.ts';
import { stampOf, type Destination, type Item } from './batch.ts';

export type Result =
  | { kind: 'arrived'; receipt: Receipt }
  | { kind: 'refused' | 'failed' | 'blocked'; message: string }
  /** Both go on from where they stopped: `again` at once, `offline` after a wait. */
  | { kind: 'again' | 'offline' };

/** Under the 10 MB that many proxies allow a request. It is halved for one that allows less. */
let chunkSize = 8_000_000;
const SMALLEST_CHUNK = 250_000;
/** A connection that dies in silence raises no error. */
const STALLED_AFTER = MINUTE;

function errorIn(response: HttpResponse): ErrorBody['error'] | undefined {
  try {
    return (JSON.parse(response.getBody()) as ErrorBody).error;
  } catch {
    return undefined;
  }
}

async function explain(
  response: HttpResponse | null,
  item: Item,
  triedChunk: number,
): Promise<Result> {
  if (!response) {
    // A browser reports a card that was pulled out just as it does a lost connection.
    return item.file
      .slice(0, 1)
      .arrayBuffer()
      .then(
        () => ({ kind: 'offline' }),
        () => ({ kind: 'failed', message: `${item.name} was moved or changed. Add it again.` }),
      );
  }
  const status = response.getStatus();
  const error = errorIn(response);
  if (status === 413 && !error && triedChunk > SMALLEST_CHUNK) {
    chunkSize = Math.min(chunkSize, triedChunk / 2);
    return { kind: 'again' };
  }
  if (status === 409 || (!error && (status >= 500 || status === 408 || status === 429)))
    return { kind: 'offline' };
  if (!error) return { kind: 'failed', message: `${item.name} was turned away (${status}).` };
  if (status === 401 || status === 507) return { kind: 'blocked', message: error.message };

  const message = error.message.includes(item.name)
    ? error.message
    : `${item.name}: ${error.message}`;
  return { kind: status === 400 || status === 413 ? 'refused' : 'failed', message };
}

/** One attempt at one file, which starts wherever the server says that the last one got to. */
export async function sendFile(
  item: Item,
  { endpoint, metadata }: Destination,
  stop: AbortSignal,
  onProgress: (sent: number) => void,
): Promise<Result> {
  const { promise, resolve } = Promise.withResolvers<Result>();
  const triedChunk = chunkSize;
  let isOver = false;
  let watchdog: number | undefined;
  const watch = (): void => {
    clearTimeout(watchdog);
    watchdog = window.setTimeout(() => resolve({ kind: 'offline' }), STALLED_AFTER);
  };

  const upload = new Upload(item.file, {
    endpoint,
    uploadUrl: item.url,
    metadata: { ...metadata, filename: item.name, stamp: stampOf(item.file) },
    chunkSize,
    retryDelays: null,
    fingerprint: async () => item.key,
    removeFingerprintOnSuccess: true,
    // tus forgets an abort that comes between two of its steps.
    onBeforeRequest() {
      if (isOver) throw new Error('Stopped.');
      watch();
    },
    onUploadUrlAvailable: () => void (item.url = upload.url ?? undefined),
    onProgress(sent) {
      watch();
      onProgress(sent);
    },
    onSuccess({ lastResponse }) {
      const receipt = lastResponse.getHeader(RECEIPT_HEADER);
      resolve(receipt ? { kind: 'arrived', receipt: JSON.parse(receipt) } : { kind: 'again' });
    },
    onError: (error) =>
      resolve(explain((error as DetailedError).originalResponse, item, triedChunk)),
  });

  const previous = (await upload.findPreviousUploads()).find(
    ({ uploadUrl }) => !item.url || uploadUrl === item.url,
  );
  if (previous) upload.resumeFromPreviousUpload(previous);
  if (stop.aborted) return { kind: 'again' };
  stop.addEventListener('abort', () => resolve({ kind: 'again' }));
  upload.start();

  return promise.finally(() => {
    isOver = true;
    clearTimeout(watchdog);
    void upload.abort();
  });
}

/** Frees the part already sent. If this cannot get through, the server expires it. */
export async function discard(url: string): Promise<void> {
  await Upload.terminate(url, { retryDelays: null }).catch(() => undefined);
}
