import type { ReactNode } from 'react';
import type { ListedBooking } from '../../../../../shared/api/bookings.ts';
import type { Status } from '../../../../../shared/booking.ts';
import { Button } from '../../../../ui/button.tsx';
import { Notice } from '../../../../ui/notice.tsx';
import { STATUS_NAMES } from '../../../../ui/status-badge.tsx';
import { useBookingChange } from './use-booking-change.tsx';

const CYCLE: Status[] = ['pending', 'confirmed', 'finished'];

/** Canceling is left to the buttons that ask first. */
export function StatusChanger({ booking }: { booking: ListedBooking }): ReactNode {
  const { reference, status, name } = booking;
  const { write, save, overrideDialog, failure } = useBookingChange(reference);
  return (
    <>
      <div className="flex gap-2 max-md:mt-1">
        <select
          aria-label={`Status of ${name}, ${reference}`}
          value={write.isPending ? write.variables.input.status : status}
          onChange={(event) => save({ status: event.target.value as Status })}
          className="input w-36 pointer-fine:min-h-8 pointer-fine:w-32 pointer-fine:py-1 pointer-fine:text-sm"
        >
          {!CYCLE.includes(status) && (
            <option value={status} disabled>
              {STATUS_NAMES[status]}
            </option>
          )}
          {CYCLE.map((option) => (
            <option key={option} value={option}>
              {STATUS_NAMES[option]}
            </option>
          ))}
        </select>
        <Button
          className="button-small whitespace-nowrap"
          busy={write.isPending}
          onClick={() => save({ status: CYCLE[(CYCLE.indexOf(status) + 1) % CYCLE.length] })}
        >
          Next →
        </Button>
      </div>
      {failure && (
        <Notice tone="bad" className="mt-2 max-w-sm">
          Couldn't update the status. Check rules / connection and try again.
        </Notice>
      )}
      {overrideDialog}
    </>
  );
}
