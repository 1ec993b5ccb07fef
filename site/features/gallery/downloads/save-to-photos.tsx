import { useState, type ReactNode } from 'react';
import { countOf, formatBytes } from '../../../../shared/amounts.ts';
import { useAnswer } from '../../../api/use-answer.ts';
import { PHOTO_FORMATS } from '../../../../shared/photo.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { LoadFailure } from '../../../ui/loading.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Progress } from '../../../ui/progress.tsx';
import { fetchFile, type WantedFile } from './fetch-file.ts';
import { planDownload, type Wanted } from './use-downloads.ts';

/** The share sheet needs its files in memory, so they go a batch at a time. */
const BATCH = { files: 30, bytes: 100_000_000 };

function batchFrom(files: WantedFile[], start: number): WantedFile[] {
  let bytes = 0;
  return files
    .slice(start, start + BATCH.files)
    .filter((file, index) => (bytes += file.bytes) <= BATCH.bytes || index === 0);
}

function typeOf(name: string): string | undefined {
  return Object.values(PHOTO_FORMATS).find(({ extensions }) =>
    extensions.some((extension) => name.toLowerCase().endsWith(`.${extension}`)),
  )?.type;
}

interface Props {
  bookingId: string;
  wanted: Wanted;
  onClose: () => void;
}

/** The sheet opens only straight after a tap, so the files are fetched first and then she taps. */
export function SaveToPhotos({ bookingId, wanted, onClose }: Props): ReactNode {
  const [saved, setSaved] = useState(0);
  const [received, setReceived] = useState(0);
  const [isRefused, setRefused] = useState(false);
  const plan = useAnswer(bookingId, (signal) => planDownload(bookingId, wanted, signal));
  const { files = [], unreadable = [] } = plan.data ?? {};
  const batch = batchFrom(files, saved);
  const bytes = batch.reduce((sum, file) => sum + file.bytes, 0);

  const fetched = useAnswer(batch.length > 0 ? saved : null, async (signal) => {
    setReceived(0);
    const ready: File[] = [];
    for (const file of batch) {
      const chunks = [];
      const count = (more: number): void => setReceived((sum) => sum + more);
      for await (const chunk of fetchFile(file, signal, count)) chunks.push(chunk);
      ready.push(new File(chunks, file.name, { type: typeOf(file.name) }));
    }
    return ready;
  });
  const failed = [plan, fetched].find(({ error }) => error);
  const isDone = plan.data && batch.length === 0;

  function share(): void {
    setRefused(false);
    navigator.share({ files: fetched.data }).then(
      () => setSaved(saved + batch.length),
      (error: Error) => setRefused(error.name !== 'AbortError'),
    );
  }

  return (
    <Dialog title="Save to Photos" onClose={onClose}>
      <div className="space-y-4 text-left">
        {unreadable.length > 0 && (
          <Notice tone="bad">
            Left out, because they could not be read: {unreadable.join(', ')}.
          </Notice>
        )}
        {isRefused && (
          <Notice tone="bad">The share sheet would not take them. Try the web size.</Notice>
        )}
        {failed && <LoadFailure onRetry={failed.reload}>{failed.error?.message}</LoadFailure>}
        {isDone ? (
          <Notice tone="good">That is all {countOf(saved, 'photo')}.</Notice>
        ) : (
          <>
            <p role="status" className="text-muted">
              {files.length > batch.length && `${saved} of ${files.length} done. `}
              {fetched.data
                ? `Tap below, then choose “Save ${batch.length > 1 ? 'Images' : 'Image'}”.`
                : 'Getting them ready…'}
            </p>
            <Progress label="Getting them ready" fraction={bytes && received / bytes} />
            <Button
              look="primary"
              className="button-large w-full"
              disabled={!fetched.data}
              onClick={share}
            >
              Save {plan.data && `${countOf(batch.length, 'photo')}, ${formatBytes(bytes)}`}
            </Button>
          </>
        )}
      </div>
    </Dialog>
  );
}
