import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Button } from '../../../../ui/button.tsx';
import { Progress } from '../../../../ui/progress.tsx';
import { describeOutcome, describeProgress, keyOf, tally, type Batch } from './batch.ts';
import { useOnScreen } from './on-screen.ts';
import { dismiss, useBatches } from './queue.ts';

function Summary({ batch }: { batch: Batch }): ReactNode {
  const { label, href } = batch.destination;
  const { unfinished, bytes, sent } = tally(batch);
  return (
    <li>
      <div className="flex min-h-11 items-center justify-between gap-3 text-sm">
        <p className="tabular-nums">
          <Link href={href} className="link">
            {label}
          </Link>{' '}
          · {unfinished > 0 ? describeProgress(batch) : describeOutcome(batch)}
        </p>
        {unfinished === 0 && (
          <Button look="quiet" onClick={() => dismiss(keyOf(batch.destination))}>
            Dismiss
          </Button>
        )}
      </div>
      {unfinished > 0 && <Progress label={label} fraction={sent / bytes} />}
    </li>
  );
}

/** Keeps uploads in sight, with the way back to them, on every other screen of the admin. */
export function UploadsElsewhere(): ReactNode {
  const onScreen = useOnScreen();
  const batches = useBatches().filter((batch) => !onScreen.includes(keyOf(batch.destination)));
  if (batches.length === 0) return null;
  return (
    <ul aria-label="Uploads" className="mb-6">
      {batches.map((batch) => (
        <Summary key={keyOf(batch.destination)} batch={batch} />
      ))}
    </ul>
  );
}
