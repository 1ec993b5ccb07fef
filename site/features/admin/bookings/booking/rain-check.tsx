import type { ReactNode } from 'react';
import type { Booking } from '../../../../../shared/booking.ts';
import { useWrite } from '../../../../api/queries.ts';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { TextArea } from '../../../../ui/field.tsx';
import { Notice } from '../../../../ui/notice.tsx';
import { withFields } from '../../parts/form.ts';
import { WriteError } from '../../parts/write-error.tsx';
import type { DialogProps } from './edit-dialog.tsx';

export function RainCheckDialog({ booking, onClose }: DialogProps): ReactNode {
  const { reference, name, email } = booking;
  const write = useWrite('POST /api/admin/bookings/:reference/rain-check');
  return (
    <Dialog title="Offer a rain check" onClose={onClose}>
      <form
        className="space-y-5"
        onSubmit={withFields<'message'>((input) =>
          write.mutate({ params: { reference }, input }, { onSuccess: onClose }),
        )}
      >
        <p>
          {name} can then choose a new time at no cost, however soon the session is.
          {!email && ' There is no email address, so pass on the private link yourself.'}
        </p>
        <TextArea label="A few words from you (optional)" name="message" rows={3} />
        <WriteError write={write} />
        <Button type="submit" look="primary" busy={write.isPending}>
          Send rain check
        </Button>
      </form>
    </Dialog>
  );
}

export function RainCheckNotice({ booking: { reference } }: { booking: Booking }): ReactNode {
  const withdraw = useWrite('DELETE /api/admin/bookings/:reference/rain-check');
  return (
    <div className="mb-4 space-y-2">
      <Notice title="Rain check offered">
        Waiting for the client to choose a new time.{' '}
        <Button
          look="inline"
          busy={withdraw.isPending}
          onClick={() => withdraw.mutate({ params: { reference } })}
        >
          Withdraw
        </Button>
      </Notice>
      <WriteError write={withdraw} />
    </div>
  );
}
