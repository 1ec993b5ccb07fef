import type { ReactNode } from 'react';
import { formatBytes } from '../../../../../shared/amounts.ts';
import { Button } from '../../../../ui/button.tsx';
import { Icon } from '../../../../ui/icon.tsx';
import { Progress } from '../../../../ui/progress.tsx';
import type { Batch, Item } from './batch.ts';
import { cancel, pause, resume, retry } from './queue.ts';

interface Props {
  batch: Batch;
  item: Item;
}

function describe({ state, sent, file }: Item): string {
  if (state === 'paused') return 'Paused';
  if (state === 'waiting') return 'Waiting';
  return sent === file.size ? 'Saving' : `${formatBytes(sent)} of ${formatBytes(file.size)}`;
}

export function FileRow({ batch, item }: Props): ReactNode {
  const [verb, act] = item.state === 'paused' ? ['Resume', resume] : ['Pause', pause];
  return (
    <li className="flex items-center gap-1 py-2.5 sm:py-1">
      <div className="mr-2 min-w-0 flex-1 space-y-1.5">
        <p className="justify-between gap-3 sm:flex">
          <span className="block truncate">{item.name}</span>
          <span className="text-muted shrink-0 tabular-nums max-sm:text-xs">{describe(item)}</span>
        </p>
        <Progress label={item.name} fraction={item.sent / item.file.size} />
      </div>
      <Button
        look="quiet"
        className="w-18"
        aria-label={`${verb} ${item.name}`}
        onClick={() => act(batch, item)}
      >
        {verb}
      </Button>
      <Button
        look="quiet"
        className="min-w-11"
        aria-label={`Cancel ${item.name}`}
        onClick={() => cancel(batch, item)}
      >
        <Icon name="close" className="size-4" />
      </Button>
    </li>
  );
}

export function ProblemRow({ batch, item }: Props): ReactNode {
  return (
    <li className="flex items-center justify-between gap-3 py-2">
      <span className="text-danger min-w-0 wrap-anywhere">{item.error}</span>
      {item.state === 'failed' && (
        <Button
          className="button-small"
          aria-label={`Retry ${item.name}`}
          onClick={() => retry(batch, item)}
        >
          Retry
        </Button>
      )}
    </li>
  );
}
