import type { ReactNode } from 'react';
import { countOf } from '../../../../../shared/amounts.ts';
import { useWrite } from '../../../../api/queries.ts';
import { Button } from '../../../../ui/button.tsx';
import { Notice } from '../../../../ui/notice.tsx';
import { WriteError } from '../../parts/write-error.tsx';
import { ShortList } from '../short-list.tsx';
import type { Listing } from './listing.ts';

export function FailedPhotos({
  reference,
  listing,
}: {
  reference: string;
  listing: Listing;
}): ReactNode {
  const params = { reference };
  const retry = useWrite('POST /api/admin/bookings/:reference/photos/retry');
  const remove = useWrite('POST /api/admin/bookings/:reference/photos/remove');
  const failed = listing.photos.filter(({ state }) => state === 'failed');
  if (failed.length === 0) return null;

  return (
    <Notice
      tone="bad"
      title={`${countOf(failed.length, 'photo')} could not be prepared, and will not be shown`}
    >
      <ShortList label="Failed photos" rows={failed} first={5}>
        {({ id, name, error }) => (
          <li key={id} className="flex flex-wrap items-center justify-between gap-x-3 py-2">
            <span className="min-w-0 wrap-anywhere">
              {error?.startsWith(name) ? error : `${name}: ${error}`}
            </span>
            <span className="-mx-2 flex gap-1">
              <Button
                look="quiet"
                aria-label={`Retry ${name}`}
                onClick={() => retry.mutate({ params, input: { id } })}
              >
                Retry
              </Button>
              <Button
                look="quiet"
                aria-label={`Remove ${name}`}
                onClick={() => remove.mutate({ params, input: { ids: [id] } })}
              >
                Remove
              </Button>
            </span>
          </li>
        )}
      </ShortList>
      <WriteError write={retry} />
      <WriteError write={remove} />
    </Notice>
  );
}
