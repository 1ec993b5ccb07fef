import { useEffect, useEffectEvent, type ReactNode } from 'react';
import type { Visit } from '../../../shared/api/galleries.ts';
import { SECOND } from '../../../shared/time.ts';
import { ManageBooking } from './manage/manage-booking.tsx';
import { Payments } from './payments/payments.tsx';

const HOLD_CHECK_EVERY = 5 * SECOND;

/** Loaded only for the holder of the private link, and only when it is shown. */
export function ClientsSide({
  visit,
  onChange,
}: {
  visit: Visit;
  onChange: () => void;
}): ReactNode {
  const { id, status, date, time } = visit.booking;
  const { downloadSizes } = visit.gallery;
  const isHeld = downloadSizes.length > 0 && !downloadSizes.includes('original');

  // Stripe's word on a payment comes a moment after she does, and it releases the downloads.
  const check = useEffectEvent(() => document.hidden || onChange());
  useEffect(() => {
    if (!isHeld) return;
    const timer = setInterval(check, HOLD_CHECK_EVERY);
    return () => clearInterval(timer);
  }, [isHeld]);

  return (
    <div className="grid gap-x-20 gap-y-12 md:grid-cols-2">
      <Payments key={[status, date, time].join()} bookingId={id} />
      <ManageBooking bookingId={id} onChange={onChange} />
    </div>
  );
}
