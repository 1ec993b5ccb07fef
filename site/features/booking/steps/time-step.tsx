import { useState, type ReactNode } from 'react';
import { formatWhen, type WallTime } from '../../../../shared/time.ts';
import { call } from '../../../api/client.ts';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { ExactTime } from '../picker/exact-time.tsx';
import { TimePicker } from '../picker/time-picker.tsx';
import { useOpenings } from '../picker/use-openings.ts';
import { STEP, type Wizard } from '../use-wizard.ts';
import { StepForm } from './step-form.tsx';
import { TimeAdvice } from './time-advice.tsx';

export function TimeStep({ wizard }: { wizard: Wizard }): ReactNode {
  const { draft, service, town, check, isTaken, change } = wizard;
  const [hasTried, setTried] = useState(false);
  const isFree = wizard.furthest > STEP.time && !isTaken;
  const openings = useOpenings({
    subject: [service.id, town],
    date: draft.date,
    revision: isTaken,
    load: (from, signal) =>
      call('GET /api/openings', { input: { service: service.id, town, from }, signal }),
  });
  const { timeZone = draft.timeZone, today } = openings.latest ?? {};

  function choose(when: WallTime, isListed: boolean): void {
    setTried(false);
    change({ ...when, timeZone, check: isListed && when.time ? 'passed' : 'none' });
  }

  function ask(): void {
    setTried(true);
    if (draft.check !== 'none') check.reload();
    else if (draft.date && draft.time) change({ check: 'asked' });
  }

  function note(): ReactNode {
    if (isFree) return formatWhen(draft, timeZone);
    if (isTaken) return <span className="text-danger">That time isn’t free.</span>;
    if (draft.check === 'asked' && !check.error) return 'Checking…';
    if (hasTried && draft.check === 'none') {
      return <span className="text-danger">Missing date/time</span>;
    }
    return <span className="text-muted">Choose a time</span>;
  }

  return (
    <StepForm
      wizard={wizard}
      title="When suits you?"
      note={note()}
      onSubmit={() => (isFree ? wizard.goTo(STEP.details) : ask())}
    >
      <TimePicker openings={openings} chosen={draft} onChoose={(when) => choose(when, true)} />
      {today && (
        <details className="mt-4">
          <summary className="link inline-flex min-h-11 items-center text-sm">
            Have a date and time in mind?
          </summary>
          <div className="mt-2 flex flex-wrap items-end gap-3">
            <ExactTime chosen={draft} earliest={today} onChange={(when) => choose(when, false)} />
            <Button onClick={ask}>Check availability</Button>
          </div>
        </details>
      )}
      {draft.check === 'asked' && isFree && (
        <Notice tone="good" className="mt-4">
          That time is available.
        </Notice>
      )}
      {draft.check === 'asked' && check.error && (
        <Notice tone="bad" className="mt-4">
          {check.error.code === 'invalid'
            ? check.error.message
            : 'We couldn’t check that slot. Try again.'}
        </Notice>
      )}
      <TimeAdvice wizard={wizard} />
    </StepForm>
  );
}
