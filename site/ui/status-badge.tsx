import type { ReactNode } from 'react';
import { STATUSES, type Status } from '../../shared/booking.ts';

export const STATUS_NAMES: Record<Status, string> = {
  pending: 'Pending',
  confirmed: 'Confirmed',
  finished: 'Finished',
  canceled: 'Canceled',
};

const LOOKS: Record<Status, string> = {
  pending: 'badge badge-waiting',
  confirmed: 'badge badge-good',
  finished: 'badge',
  canceled: 'badge badge-bad',
};

/** A missing or unknown status reads as Pending. */
export function StatusBadge({ status }: { status: string | undefined }): ReactNode {
  const known = STATUSES.find((name) => name === status) ?? 'pending';
  return <span className={LOOKS[known]}>{STATUS_NAMES[known]}</span>;
}
