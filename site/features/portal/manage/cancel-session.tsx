import type { ReactNode } from 'react';
import { formatWhen } from '../../../../shared/time.ts';
import { call } from '../../../api/client.ts';
import { useAction } from '../../../api/use-action.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Notice } from '../../../ui/notice.tsx';
import type { ChangeProps } from './move-session.tsx';

export function CancelSession({ booking, onDone, onClose }: ChangeProps): ReactNode {
  const cancel = useAction(async () =>
    onDone(await call('POST /api/visits/:bookingId/cancel', { params: { bookingId: booking.id } })),
  );
  return (
    <Dialog title="Cancel this session?" onClose={onClose}>
      <div className="space-y-5">
        <p>
          {formatWhen(booking, booking.timeZone)} will be offered to others.
          {booking.depositPercent > 0 &&
            ' A deposit you have paid is not refunded, but it does carry over if you move the session instead.'}
        </p>
        {cancel.error && <Notice tone="bad">{cancel.error.message}</Notice>}
        <div className="dialog-choices">
          <Button look="primary" onClick={onClose}>
            Keep it
          </Button>
          <Button look="danger" busy={cancel.isBusy} onClick={() => cancel.run()}>
            Yes, cancel it
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
