import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { AppError } from '../../../../../shared/errors.ts';
import { moved } from '../../../../../shared/reorder.ts';
import { call } from '../../../../api/client.ts';
import type { Move } from '../../parts/use-dragging.ts';
import { LISTING, type Listing } from './listing.ts';

/** A move shows at once. Quick ones are sent in turn, and the list is read again after the last. */
export function useMove(reference: string): { move: Move; error: AppError | null } {
  const client = useQueryClient();
  const params = { reference };
  const queryKey = [LISTING, { params }];
  const mutationKey = ['move-photos', reference];

  const { mutate, error } = useMutation<
    unknown,
    AppError,
    { ids: string[]; before: string | null }
  >({
    mutationKey,
    scope: { id: mutationKey.join() },
    mutationFn: (input) =>
      call('POST /api/admin/bookings/:reference/photos/move', { params, input }),
    onSettled() {
      if (client.isMutating({ mutationKey }) === 1) void client.invalidateQueries({ queryKey });
    },
  });

  const move: Move = (ids, before) => {
    void client.cancelQueries({ queryKey });
    client.setQueryData<Listing>(
      queryKey,
      (listing) =>
        listing && { ...listing, isArranged: true, photos: moved(listing.photos, ids, before) },
    );
    mutate({ ids, before });
  };
  return { move, error };
}
