import type { UseMutationResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Input, Output } from '../../../../../shared/api.ts';
import type { AppError } from '../../../../../shared/errors.ts';
import type { CallOptions } from '../../../../api/client.ts';
import { useWrite } from '../../../../api/queries.ts';
import { OverrideDialog } from './override-dialog.tsx';

type Change = 'PATCH /api/admin/bookings/:reference';

interface BookingChange {
  write: UseMutationResult<Output<Change>, AppError, CallOptions<Change>>;
  save: (input: Input<Change>) => void;
  /** Render it: it asks her when the change would break a rule. */
  overrideDialog: ReactNode;
  /** Any failure other than that. */
  failure: AppError | null;
}

export function useBookingChange(reference: string, onSaved?: () => void): BookingChange {
  const write = useWrite('PATCH /api/admin/bookings/:reference');
  const send = (options: CallOptions<Change>): void =>
    write.mutate(options, { onSuccess: onSaved });
  return {
    write,
    save: (input) => send({ params: { reference }, input }),
    overrideDialog: <OverrideDialog write={write} resend={send} />,
    failure: write.error?.field === 'override' ? null : write.error,
  };
}
