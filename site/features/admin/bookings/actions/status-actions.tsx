import { useQueryClient, useMutation } from '@tanstack/react-query';
import { useRef, type ReactNode } from 'react';
import type { Booking, Status } from '../../../../../shared/booking.ts';
import { call } from '../../../../api/client.ts';
import { refreshScreens } from '../../../../api/queries.ts';
import { Button } from '../../../../ui/button.tsx';
import { Notice } from '../../../../ui/notice.tsx';
import { useBookingChange } from './use-booking-change.tsx';

interface Props {
  booking: Pick<Booking, 'reference' | 'status' | 'name'>;
  className?: string;
  onDeleted?: () => void;
}

const VERBS = { Confirm: 'confirmed', Finish: 'finished', Cancel: 'canceled' } as const;

/** Each button keeps its place whatever the status, so a double tap never lands on another. */
export function StatusActions({ booking, className, onDeleted }: Props): ReactNode {
  const { reference, status, name } = booking;
  const group = useRef<HTMLDivElement>(null);
  // The button that was pressed is now disabled, so the focus stays with its neighbours.
  const { write, save, overrideDialog, failure } = useBookingChange(reference, () =>
    group.current?.focus(),
  );
  const queries = useQueryClient();
  const removal = useMutation({
    mutationFn: () => call('DELETE /api/admin/bookings/:reference', { params: { reference } }),
    // Its own page is left first, so that it is not read again.
    onSuccess: () => {
      onDeleted?.();
      queries.removeQueries({
        queryKey: ['GET /api/admin/bookings/:reference', { params: { reference } }],
      });
      return refreshScreens(queries);
    },
  });
  const shared = { className, busy: write.isPending || removal.isPending };

  function set(next: Status): void {
    if (next === 'canceled' && !confirm('Cancel this appointment?')) return;
    removal.reset();
    save({ status: next });
  }

  function remove(): void {
    if (!confirm('Permanently delete this canceled booking?')) return;
    write.reset();
    removal.mutate();
  }

  const wasCanceling = write.variables?.input.status === 'canceled';
  return (
    <div
      ref={group}
      role="group"
      aria-label={`Actions for ${name}`}
      tabIndex={-1}
      className="outline-none max-sm:w-full"
    >
      <div
        className={`grid grid-cols-4 gap-1.5 max-sm:*:px-0 sm:flex sm:gap-2 ${status === 'canceled' ? 'flex-wrap' : ''}`}
      >
        {Object.entries(VERBS).map(([verb, next]) => (
          <Button
            key={verb}
            {...shared}
            look={status === 'pending' && next === 'confirmed' ? 'primary' : 'plain'}
            disabled={status === next}
            onClick={() => set(next)}
          >
            {verb}
          </Button>
        ))}
        {status === 'canceled' && (
          <Button {...shared} look="danger" onClick={remove}>
            Delete
          </Button>
        )}
      </div>
      {failure && (
        <Notice
          tone="bad"
          className="mt-2 max-w-sm"
          title={wasCanceling ? 'Could not cancel.' : 'Could not change status.'}
        >
          {failure.message}
        </Notice>
      )}
      {removal.error && (
        <Notice tone="bad" className="mt-2 max-w-sm" title="Could not delete.">
          {removal.error.message}
        </Notice>
      )}
      {overrideDialog}
    </div>
  );
}
