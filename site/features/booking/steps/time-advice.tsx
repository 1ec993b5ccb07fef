import { useRef, useState, type ReactNode } from 'react';
import { formatTime, formatWhen, type WallTime } from '../../../../shared/time.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { isBlocking, STEP, type Wizard } from '../use-wizard.ts';

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** What is wrong with the chosen time, if anything, with a better one a tap away. */
export function TimeAdvice({
  wizard,
  className,
}: {
  wizard: Wizard;
  className: string;
}): ReactNode {
  const { draft, step, change } = wizard;
  const { data, latest } = wizard.check;
  const isChosen = (when?: WallTime): boolean =>
    when?.date === draft.date && when.time === draft.time;
  // The last answer for this time stands while a town is typed, so that the form keeps still.
  const check = data ?? (draft.check !== 'none' && isChosen(latest?.session) ? latest : undefined);
  const frame = useRef<HTMLDivElement>(null);
  const [movedTo, setMovedTo] = useState<WallTime>();

  function take(when: WallTime): void {
    change({ ...when, check: 'passed' });
    setMovedTo(when);
    frame.current?.focus();
  }

  function advice(): ReactNode {
    if (check && isBlocking(check, draft)) {
      return (
        <div ref={bringIntoView}>
          <Notice tone="bad" title="✕ That time conflicts. Try another.">
            <p>{check.reason}</p>
            <div className="mt-3 flex flex-wrap gap-2 empty:hidden">
              {check.nearest.map((when) => (
                <button
                  key={when.date + when.time}
                  type="button"
                  className="chip"
                  onClick={() => take(when)}
                >
                  {formatWhen(when, draft.timeZone)}
                </button>
              ))}
              {step !== STEP.time && (
                <Button look="quiet" onClick={() => wizard.goTo(STEP.time)}>
                  See all free times
                </Button>
              )}
            </div>
          </Notice>
        </div>
      );
    }
    if (draft.location === 'Outdoors' && check?.endsAfterSunset && check.light) {
      const { goldenTime } = check;
      return (
        <div ref={bringIntoView}>
          <Notice tone="golden" title="This session would end after sunset.">
            <p>
              The sun sets at {formatTime(check.light.sunset)} that day.
              {!goldenTime && ' Its golden hour is not free.'}
            </p>
            {goldenTime ? (
              <Button className="mt-3" onClick={() => take({ date: draft.date, time: goldenTime })}>
                <Icon name="sun" /> Move to golden hour, {formatTime(goldenTime)}
              </Button>
            ) : (
              step !== STEP.time && (
                <Button className="mt-3" onClick={() => wizard.goTo(STEP.time)}>
                  Choose another time
                </Button>
              )
            )}
          </Notice>
        </div>
      );
    }
    return (
      isChosen(movedTo) && (
        <Notice tone="good">Your time is now {formatWhen(draft, draft.timeZone)}.</Notice>
      )
    );
  }

  return (
    <div ref={frame} tabIndex={-1} className={`outline-none empty:hidden ${className}`}>
      {advice()}
    </div>
  );
}
