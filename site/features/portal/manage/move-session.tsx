import { useState, type ReactNode } from 'react';
import type { ClientsBooking } from '../../../../shared/api/bookings.ts';
import { formatWhen } from '../../../../shared/time.ts';
import { call } from '../../../api/client.ts';
import { useAction } from '../../../api/use-action.ts';
import { Button } from '../../../ui/button.tsx';
import { DialogBar } from '../../../ui/dialog-bar.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { TimePicker } from '../../time-picker/time-picker.tsx';
import { useOpenings } from '../../time-picker/use-openings.ts';

export interface ChangeProps {
  booking: ClientsBooking;
  onDone: (changed: ClientsBooking) => void;
  onClose: () => void;
}

export function MoveSession({ booking, onDone, onClose }: ChangeProps): ReactNode {
  const params = { bookingId: booking.id };
  const [chosen, choose] = useState({ date: booking.rainCheckAt ? '' : booking.date, time: '' });
  const isNewTime = chosen.time && (chosen.date !== booking.date || chosen.time !== booking.time);
  const move = useAction(async () =>
    onDone(await call('POST /api/visits/:bookingId/move', { params, input: chosen })),
  );
  const openings = useOpenings({
    subject: booking.id,
    date: chosen.date,
    revision: move.error,
    load: (from, signal) =>
      call('GET /api/visits/:bookingId/openings', { params, input: { from }, signal }),
  });

  return (
    <Dialog className="dialog-wide" title="Choose a new time" onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void move.run();
        }}
      >
        <p className="text-muted mb-2 text-sm">
          Your reference, link and deposit stay as they are.
        </p>
        <TimePicker openings={openings} chosen={chosen} onChoose={choose} />
        <DialogBar>
          {move.error && <Notice tone="bad">{move.error.message}</Notice>}
          <Button
            type="submit"
            look="primary"
            className="w-full"
            disabled={!isNewTime}
            busy={move.isBusy}
          >
            {isNewTime ? `Move to ${formatWhen(chosen, booking.timeZone)}` : 'Choose another time'}
          </Button>
        </DialogBar>
      </form>
    </Dialog>
  );
}
