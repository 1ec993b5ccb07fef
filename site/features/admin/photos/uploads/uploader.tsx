import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { countOf } from '../../../../../shared/amounts.ts';
import { SECOND } from '../../../../../shared/time.ts';
import { Button } from '../../../../ui/button.tsx';
import { Notice } from '../../../../ui/notice.tsx';
import { BatchProgress } from './batch-progress.tsx';
import { keyOf, tally, type Batch, type Destination, type Hooks } from './batch.ts';
import { DropZone } from './drop-zone.tsx';
import { filesLeft } from './interruptions.ts';
import { markOnScreen } from './on-screen.ts';
import { dismiss, dismissIfDone, queueFiles, useBatches } from './queue.ts';

const REFRESH_EVERY = 3 * SECOND;

interface Props extends Hooks {
  destination: Destination;
}

/** Reads the screen's data again as files land: now and then on the way, and at once at the end. */
function useRefreshOnArrival(batch: Batch | undefined): void {
  const client = useQueryClient();
  const refreshedAt = useRef(0);
  const { arrived = 0, counts } = batch ? tally(batch) : {};
  const isIdle = !counts || counts.waiting + counts.sending === 0;
  const refresh = useEffectEvent(() => {
    refreshedAt.current = performance.now();
    void client.invalidateQueries();
  });

  useEffect(() => {
    if (arrived === 0) return;
    const wait = isIdle ? 0 : refreshedAt.current + REFRESH_EVERY - performance.now();
    const timer = setTimeout(refresh, wait);
    return () => clearTimeout(timer);
  }, [arrived, isIdle]);
}

/** A drop zone, with the progress of whatever is on its way to that destination. */
export function Uploader({ destination, isThere, onArrived }: Props): ReactNode {
  const key = keyOf(destination);
  const batch = useBatches().find((other) => keyOf(other.destination) === key);
  const interrupted = batch ? 0 : filesLeft(key);
  useRefreshOnArrival(batch);
  useEffect(() => markOnScreen(key), [key]);
  useEffect(() => () => dismissIfDone(key), [key]);

  return (
    <div className="space-y-3">
      <DropZone onFiles={(files) => queueFiles(destination, files, { isThere, onArrived })} />
      {interrupted > 0 && (
        <Notice>
          An upload stopped with {countOf(interrupted, 'file')} to go. Add the same files or folder
          again, and it carries on where it left off.{' '}
          <Button look="quiet" className="button-small" onClick={() => dismiss(key)}>
            Dismiss
          </Button>
        </Notice>
      )}
      {batch && <BatchProgress batch={batch} />}
    </div>
  );
}
