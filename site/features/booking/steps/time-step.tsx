import { useState, type ReactNode } from 'react';
import { formatWhen, type WallTime } from '../../../../shared/time.ts';
import { call } from '../../../api/client.ts';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { ExactTime } from '../../time-picker/exact-time.tsx';
import { TimePicker } from '../../time-picker/time-picker.tsx';
import { useOpenings } from '../../time-picker/use-openings.ts';
import { isBlocking, STEP, type Wizard } from '../use-wizard.ts';
import { StepForm } from './step-form.tsx';
import { TimeAdvice } from './time-advice.tsx';

export function TimeStep({ wizard }: { wizard: Wizard }): ReactNode {
  const { draft, service, town, check, change } = wizard;
  const isTaken = isBlocking(check.data, draft);
  const [complaint, setComplaint] = useState<string>();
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
    setComplaint(undefined);
    change({ ...when, timeZone, check: isListed && when.time ? 'passed' : 'none' });
  }

  function ask(form: HTMLFormElement | null): void {
    if (draft.check !== 'none') return check.reload();
    if (draft.date && draft.time) return change({ check: 'asked', timeZone });
    // A field holding February 30 has no value at all, and only its validity tells it from an empty one.
    const isUnreadable = [...(form?.querySelectorAll('input') ?? [])].some(
      ({ validity }) => validity.badInput,
    );
    setComplaint(isUnreadable ? 'Choose a valid date & time.' : 'Missing date/time');
  }

  function note(): ReactNode {
    if (isFree) return formatWhen(draft, timeZone);
    if (isTaken) return <span className="text-danger">That time isn’t free.</span>;
    if (draft.check === 'asked' && !check.error) return 'Checking…';
    if (complaint) return <span className="text-danger">{complaint}</span>;
    return <span className="text-muted">Choose a time</span>;
  }

  return (
    <StepForm
      wizard={wizard}
      title="When suits you?"
      note={note()}
      onSubmit={(form) => (isFree ? wizard.goTo(STEP.details) : ask(form))}
    >
      <TimePicker openings={openings} chosen={draft} onChoose={(when) => choose(when, true)} />
      {today && (
        <details className="mt-4">
          <summary className="disclosure">Have a date and time in mind?</summary>
          <div className="mt-2 flex flex-wrap items-end gap-3">
            <ExactTime chosen={draft} earliest={today} onChange={(when) => choose(when, false)} />
            <Button onClick={(event) => ask(event.currentTarget.form)}>Check availability</Button>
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
      <TimeAdvice wizard={wizard} className="mt-4" />
    </StepForm>
  );
}
