import { useState, type ReactNode } from 'react';
import { USUAL_HOURS } from '../../../../shared/schedule.ts';
import { useWrite } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Field } from '../../../ui/field.tsx';
import { withFields } from '../parts/form.ts';
import { errorAt, WriteError } from '../parts/write-error.tsx';
import { HoursEditor } from './hours-editor.tsx';

export function SpecialDaysDialog({
  date,
  onClose,
}: {
  date?: string;
  onClose: () => void;
}): ReactNode {
  const add = useWrite('POST /api/admin/special-days');
  const [isOff, setOff] = useState(true);
  const [hours, setHours] = useState([USUAL_HOURS]);
  const submit = withFields<'firstDate' | 'lastDate' | 'note'>(({ firstDate, lastDate, note }) =>
    add.mutate(
      { input: { firstDate, lastDate: lastDate || undefined, note, hours: isOff ? [] : hours } },
      { onSuccess: onClose },
    ),
  );

  return (
    <Dialog title="Days off or other hours" onClose={onClose}>
      <form noValidate className="space-y-5" onSubmit={submit}>
        <div role="group" aria-label="Kind" className="flex gap-2">
          <button type="button" className="chip" aria-pressed={isOff} onClick={() => setOff(true)}>
            Day off
          </button>
          <button
            type="button"
            className="chip"
            aria-pressed={!isOff}
            onClick={() => setOff(false)}
          >
            One-off hours
          </button>
        </div>
        <div className="grid grid-cols-2 gap-3">
          <Field
            label="First day"
            name="firstDate"
            type="date"
            defaultValue={date}
            error={errorAt(add, 'firstDate')}
          />
          <Field
            label="Last day"
            name="lastDate"
            type="date"
            hint="Empty for one day."
            error={errorAt(add, 'lastDate')}
          />
        </div>
        {!isOff && <HoursEditor name="Open" hours={hours} onChange={setHours} />}
        <Field
          label="Note"
          name="note"
          hint="Only you see it."
          autoComplete="off"
          error={errorAt(add, 'note')}
        />
        <p className="text-muted text-sm">Bookings already on those days stay as they are.</p>
        <WriteError write={add} fields={['firstDate', 'lastDate', 'note']} />
        <Button type="submit" look="primary" busy={add.isPending}>
          Save
        </Button>
      </form>
    </Dialog>
  );
}
