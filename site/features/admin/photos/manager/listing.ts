import type { UseQueryResult } from '@tanstack/react-query';
import { addressOf } from '../../../../../shared/address.ts';
import type { Output } from '../../../../../shared/api.ts';
import type { ManagedPhoto } from '../../../../../shared/api/photos.ts';
import { SECOND } from '../../../../../shared/time.ts';
import { useRead } from '../../../../api/queries.ts';

export const LISTING = 'GET /api/admin/bookings/:reference/photos';
export type Listing = Output<typeof LISTING>;

/** Read again and again for as long as any photo is being prepared. */
export function useListing(reference: string): UseQueryResult<Listing> {
  return useRead(
    LISTING,
    { params: { reference } },
    { refetchInterval: ({ state }) => countProcessing(state.data) > 0 && 1.5 * SECOND },
  );
}

export function countProcessing(listing: Listing | undefined): number {
  return listing?.photos.filter(({ state }) => state === 'processing').length ?? 0;
}

/** The smallest preview, unless another width is named. */
export function previewAddress(
  bookingId: string,
  photo: ManagedPhoto,
  width = photo.widths[0],
): string {
  return addressOf(
    'GET /api/visits/:bookingId/photos/:photoId/:size',
    { bookingId, photoId: photo.id, size: String(width) },
    { v: photo.version },
  );
}
