import type { ReactNode } from 'react';
import { countOf, formatBytes, formatTimeLeft } from '../../../../shared/amounts.ts';
import { Progress } from '../../../ui/progress.tsx';
import { BarMessage } from '../bar-message.tsx';
import type { Downloads } from './use-downloads.ts';

export function DownloadStatus({
  downloads: { state, dismiss },
}: {
  downloads: Downloads;
}): ReactNode {
  if (!state) return null;
  if (state.step === 'failed') {
    return (
      <BarMessage tone="bad" onDismiss={dismiss}>
        {state.message}
      </BarMessage>
    );
  }
  if (state.step === 'working') {
    return (
      <BarMessage tone="info" dismissLabel="Cancel" onDismiss={dismiss}>
        <p className="mb-1.5">
          Preparing your zip{state.timeLeft !== undefined && `, ${formatTimeLeft(state.timeLeft)}`}
        </p>
        <Progress label="Preparing your zip" fraction={state.fraction} />
      </BarMessage>
    );
  }

  const { files, bytes, unreadable, archiveUrl } = state.plan;
  return (
    <BarMessage tone={unreadable.length > 0 ? 'bad' : 'good'} onDismiss={dismiss}>
      Your download has started: {countOf(files.length, 'photo')}, {formatBytes(bytes)}.{' '}
      <a className="link whitespace-nowrap" href={archiveUrl} download={state.name}>
        Start it again
      </a>
      {unreadable.length > 0 && (
        <p className="max-h-24 overflow-auto" tabIndex={0}>
          Left out, because they could not be read: {unreadable.join(', ')}. Your photographer has
          been told.
        </p>
      )}
    </BarMessage>
  );
}
