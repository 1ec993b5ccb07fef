import { useCallback, useEffect, useRef, useState } from 'react';
import type { Input } from '../../../../shared/api.ts';
import type { Download } from '../../../../shared/api/galleries.ts';
import { AppError } from '../../../../shared/errors.ts';
import { MAX_BROWSER_ZIP_BYTES, NO_FILES, type DownloadSize } from '../../../../shared/gallery.ts';
import { MINUTE, SECOND } from '../../../../shared/time.ts';
import { call } from '../../../api/client.ts';

export type Wanted = Input<'POST /api/visits/:bookingId/downloads'>;

export type DownloadState =
  | { step: 'working'; fraction: number; timeLeft?: number }
  | { step: 'done'; plan: Download; name: string }
  | { step: 'failed'; message: string };

export interface Downloads {
  state: DownloadState | undefined;
  zip(wanted: Wanted): Promise<void>;
  one(photoId: string, size: DownloadSize): Promise<void>;
  /** Cancels the work, or puts away its outcome. */
  dismiss(): void;
}

export function planDownload(
  bookingId: string,
  input: Wanted,
  signal?: AbortSignal,
): Promise<Download> {
  return call('POST /api/visits/:bookingId/downloads', { params: { bookingId }, input, signal });
}

function save(href: string, download: string): void {
  Object.assign(document.createElement('a'), { href, download }).click();
}

function failure(error: unknown, otherwise: string): DownloadState {
  return { step: 'failed', message: error instanceof AppError ? error.message : otherwise };
}

/** Counts bytes, and reports only when the bar would move. */
function meter(total: number, report: (state: DownloadState) => void): (count: number) => void {
  const began = performance.now();
  let [bytes, percent] = [0, 0];
  return (count) => {
    const fraction = (bytes += count) / total;
    if (Math.floor(fraction * 100) === percent) return;
    percent = Math.floor(fraction * 100);
    const elapsed = performance.now() - began;
    const timeLeft = elapsed > 2 * SECOND ? elapsed / fraction - elapsed : undefined;
    report({ step: 'working', fraction, timeLeft });
  };
}

export function useDownloads(bookingId: string): Downloads {
  const [state, setState] = useState<DownloadState>();
  const work = useRef<AbortController>(undefined);
  useEffect(() => () => work.current?.abort(), []);

  async function zip(wanted: Wanted): Promise<void> {
    work.current?.abort();
    if (wanted.photoIds?.length === 0) return setState({ step: 'failed', message: NO_FILES });
    const { signal } = (work.current = new AbortController());
    const report = (next: DownloadState): void => void (signal.aborted || setState(next));
    const name = `${wanted.name}.zip`;
    report({ step: 'working', fraction: 0 });
    try {
      const plan = await planDownload(bookingId, wanted, signal);
      if (plan.bytes > MAX_BROWSER_ZIP_BYTES) save(plan.archiveUrl, name);
      else {
        const { zipInBrowser } = await import('./zip-in-browser.ts');
        const blob = await zipInBrowser(plan, signal, meter(plan.bytes, report));
        const url = URL.createObjectURL(blob);
        save(url, name);
        // Safari reads the blob only once she has answered its question.
        setTimeout(() => URL.revokeObjectURL(url), 5 * MINUTE);
      }
      report({ step: 'done', plan, name });
    } catch (error) {
      report(failure(error, 'Preparing ZIP failed.'));
    }
  }

  const one = useCallback(
    async (photoId: string, size: DownloadSize) => {
      try {
        const { files } = await planDownload(bookingId, { photoIds: [photoId], size });
        for (const { url, name } of files) save(url, name);
      } catch (error) {
        setState(failure(error, 'Download failed.'));
      }
    },
    [bookingId],
  );

  function dismiss(): void {
    work.current?.abort();
    setState(undefined);
  }

  return { state, zip, one, dismiss };
}
