import type { ReactNode } from 'react';
import { formatBytes, formatTimeLeft } from '../../../../../shared/amounts.ts';
import { Button } from '../../../../ui/button.tsx';
import { Notice } from '../../../../ui/notice.tsx';
import { Progress } from '../../../../ui/progress.tsx';
import { ShortList } from '../short-list.tsx';
import {
  describeOutcome,
  describeProgress,
  isUnfinished,
  keyOf,
  tally,
  timeLeft,
  type Batch,
} from './batch.ts';
import { FileRow, ProblemRow } from './file-row.tsx';
import { cancel, dismiss, pause, resume, retry } from './queue.ts';

export function BatchProgress({ batch }: { batch: Batch }): ReactNode {
  const { counts, unfinished, bytes, sent } = tally(batch);
  const items = [...batch.items.values()];
  const isPaused = counts.paused === unfinished;
  const left = isPaused || batch.isOffline ? undefined : timeLeft(batch, bytes - sent);

  return (
    <div role="group" aria-label="Uploads" className="card space-y-3">
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <div>
          {unfinished > 0 && (
            <>
              <p className="font-medium tabular-nums">{describeProgress(batch)}</p>
              <p className="text-muted text-sm tabular-nums">
                {formatBytes(sent)} of {formatBytes(bytes)}
                {left !== undefined && ` · ${formatTimeLeft(left)}`}
              </p>
            </>
          )}
          {/* Only the end is announced: a count that changes every second would drown out all else. */}
          <p role="status" className="font-medium">
            {unfinished === 0 && describeOutcome(batch)}
          </p>
        </div>
        <div className="flex flex-wrap gap-2">
          {counts.failed > 1 && (
            <Button className="button-small" onClick={() => retry(batch)}>
              Retry all
            </Button>
          )}
          {unfinished > 0 && (
            <Button className="button-small" onClick={() => (isPaused ? resume : pause)(batch)}>
              {isPaused ? 'Resume all' : 'Pause all'}
            </Button>
          )}
          <Button
            look="quiet"
            className="button-small"
            onClick={() => (unfinished > 0 ? cancel(batch) : dismiss(keyOf(batch.destination)))}
          >
            {unfinished > 0 ? 'Cancel the rest' : 'Dismiss'}
          </Button>
        </div>
      </div>

      {unfinished > 0 && <Progress label="All uploads" fraction={sent / bytes} />}
      {batch.obstacle && <Notice tone="bad">{batch.obstacle}</Notice>}
      {batch.isOffline && !isPaused && (
        <Notice>The connection was lost. Uploading goes on by itself when it is back.</Notice>
      )}
      <ShortList label="Files on their way" rows={items.filter(isUnfinished)} first={4}>
        {(item) => <FileRow key={item.key} batch={batch} item={item} />}
      </ShortList>
      <ShortList
        label="Files not added"
        rows={[
          ...items.filter(({ state }) => state === 'failed'),
          ...items.filter(({ state }) => state === 'refused'),
        ]}
        first={5}
      >
        {(item) => <ProblemRow key={item.key} batch={batch} item={item} />}
      </ShortList>
    </div>
  );
}
