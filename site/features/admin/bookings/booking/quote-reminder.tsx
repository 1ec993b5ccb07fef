import type { ReactNode } from 'react';
import type { Booking } from '../../../../../shared/booking.ts';
import { Button } from '../../../../ui/button.tsx';
import { Notice } from '../../../../ui/notice.tsx';

/** The client was told “quoted on confirmation”, so confirming leads straight to the quote. */
export function QuoteReminder({
  booking,
  onOpen,
}: {
  booking: Booking;
  onOpen: () => void;
}): ReactNode {
  const { status, priceCents, travelFeeCents } = booking;
  if (status !== 'confirmed' || (priceCents !== null && travelFeeCents !== null)) return null;
  return (
    <Notice>
      {priceCents === null ? 'This session has no price yet' : 'The travel has no fee yet'}, so no
      deposit is asked for.{' '}
      <Button look="inline" onClick={onOpen}>
        Open the quote
      </Button>
    </Notice>
  );
}
