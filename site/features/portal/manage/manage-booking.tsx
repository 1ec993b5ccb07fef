import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import type { ClientsBooking } from '../../../../shared/api/bookings.ts';
import { isLive, whereOf } from '../../../../shared/booking.ts';
import { formatWhen } from '../../../../shared/time.ts';
import { call } from '../../../api/client.ts';
import { useAnswer } from '../../../api/use-answer.ts';
import { Button } from '../../../ui/button.tsx';
import { Facts } from '../../../ui/facts.tsx';
import { History } from '../../../ui/history.tsx';
import { LoadFailure, Loading } from '../../../ui/loading.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { CancelSession } from './cancel-session.tsx';
import { MoveSession } from './move-session.tsx';

const DIALOGS = { move: MoveSession, cancel: CancelSession };
const ACTORS = { client: 'You', owner: 'Your photographer', system: 'Automatic' };

interface Props {
  bookingId: string;
  /** Called after a move or a cancellation, so that the page around it can catch up. */
  onChange?: () => void;
}

/** What the holder of the private link sees of her booking, and may change. */
export function ManageBooking({ bookingId, onChange }: Props): ReactNode {
  const titleId = useId();
  const title = useRef<HTMLHeadingElement>(null);
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const [changed, setChanged] = useState<ClientsBooking>();
  const { data, error, reload } = useAnswer(bookingId, (signal) =>
    call('GET /api/visits/:bookingId/booking', { params: { bookingId }, signal }),
  );
  const booking = changed ?? data;
  // A rain check is what she came for, and on a phone the payments would hide it.
  const place = data?.rainCheckAt ? 'max-md:order-first' : '';
  const Open = open && DIALOGS[open];

  useEffect(() => {
    if (changed) title.current?.focus();
  }, [changed]);

  function finish(result: ClientsBooking): void {
    setOpen(undefined);
    setChanged(result);
    onChange?.();
  }

  return (
    <section aria-labelledby={titleId} className={`min-w-0 space-y-5 ${place}`}>
      <h2 id={titleId} ref={title} tabIndex={-1} className="subtitle">
        Your session
      </h2>
      {error && <LoadFailure onRetry={reload}>{error.message}</LoadFailure>}
      {!booking && !error && <Loading label="Loading your session" className="h-56" />}
      {changed && (
        <Notice tone="good">
          {changed.status === 'canceled'
            ? 'Your session is canceled.'
            : `Your session has moved to ${formatWhen(changed, changed.timeZone)}.`}
        </Notice>
      )}
      {booking && (
        <>
          {booking.rainCheckAt !== null && booking.canChange && (
            <Notice title="You have a rain check">
              Choose any new time that suits you, at no cost.
            </Notice>
          )}
          <Details booking={booking} />
          <Choices booking={booking} onOpen={setOpen} />
          <details>
            <summary className="disclosure">History</summary>
            <History entries={booking.history} actors={ACTORS} timeZone={booking.timeZone} />
          </details>
          {Open && <Open booking={booking} onDone={finish} onClose={() => setOpen(undefined)} />}
        </>
      )}
    </section>
  );
}

function Details({ booking }: { booking: ClientsBooking }): ReactNode {
  return (
    <Facts
      rows={[
        ['When', formatWhen(booking, booking.timeZone)],
        ['Location', whereOf(booking)],
        ['Email', booking.email],
        ['Phone', booking.phone],
        ['Instagram', booking.instagram],
        ['Notes', booking.notes],
      ]}
    />
  );
}

interface ChoicesProps {
  booking: ClientsBooking;
  onOpen: (dialog: keyof typeof DIALOGS) => void;
}

function Choices({ booking, onOpen }: ChoicesProps): ReactNode {
  const { status, canChange, whyNot, rainCheckAt, noticeHours } = booking;
  if (!isLive(status)) {
    return (
      <a className="button flex w-fit" href="/booking">
        Book another session
      </a>
    );
  }
  if (!canChange) {
    return (
      <Notice>
        {whyNot}{' '}
        <a className="link whitespace-nowrap" href="/contact">
          Send a note
        </a>
      </Notice>
    );
  }
  return (
    <div>
      <div className="flex flex-wrap gap-3">
        <Button look={rainCheckAt ? 'primary' : 'plain'} onClick={() => onOpen('move')}>
          {rainCheckAt ? 'Choose a new time' : 'Move session'}
        </Button>
        <Button look="quiet" onClick={() => onOpen('cancel')}>
          Cancel session
        </Button>
      </div>
      {!rainCheckAt && (
        <p className="text-muted mt-3 text-sm">
          You can move or cancel up to {noticeHours} hours before it starts.
        </p>
      )}
    </div>
  );
}
