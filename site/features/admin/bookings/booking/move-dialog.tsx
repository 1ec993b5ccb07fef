import { useState, type ReactNode } from 'react';
import { call } from '../../../../api/client.ts';
import { Button } from '../../../../ui/button.tsx';
import { DialogBar } from '../../../../ui/dialog-bar.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { Checkbox } from '../../../../ui/field.tsx';
import { ExactTime } from '../../../time-picker/exact-time.tsx';
import { TimePicker } from '../../../time-picker/time-picker.tsx';
import { useOpenings } from '../../../time-picker/use-openings.ts';
import { withFields } from '../../parts/form.ts';
import { WriteError } from '../../parts/write-error.tsx';
import { useBookingChange } from '../actions/use-booking-change.tsx';
import type { DialogProps } from './edit-dialog.tsx';

export function MoveDialog({ booking, onClose }: DialogProps): ReactNode {
  const { reference, date, time, email } = booking;
  const [chosen, choose] = useState({ date, time });
  const { write, save, overrideDialog } = useBookingChange(reference, onClose);
  const openings = useOpenings({
    subject: reference,
    date: chosen.date,
    load: (from, signal) =>
      call('GET /api/admin/bookings/:reference/openings', {
        params: { reference },
        input: { from },
        signal,
      }),
  });

  return (
    <>
      <Dialog className="dialog-wide" title="Move this session" onClose={onClose}>
        <form
          noValidate

          onSubmit={withFields<'notify'>(({ notify }) =>
            save({ ...chosen, notify: notify === 'on' }),
          )}
        >
          <div className="mb-3">
            <ExactTime chosen={chosen} onChange={choose} />
            {email && <Checkbox label="Email the client" name="notify" defaultChecked />}
          </div>
          <TimePicker openings={openings} chosen={chosen} onChoose={choose} />
          <DialogBar>
            <WriteError write={write} fields={['override']} />
            <Button type="submit" look="primary" className="w-full" busy={write.isPending}>
              Move session
            </Button>
          </DialogBar>
        </form>
      </Dialog>
      {overrideDialog}
    </>
  );
}
