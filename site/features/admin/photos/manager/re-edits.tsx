import type { ReactNode } from 'react';
import type { ManagedPhoto } from '../../../../../shared/api/photos.ts';
import { useWrite } from '../../../../api/queries.ts';
import { Button } from '../../../../ui/button.tsx';
import { WriteError } from '../../parts/write-error.tsx';
import { ShortList } from '../short-list.tsx';
import { previewAddress, type Listing } from './listing.ts';

function Version({
  bookingId,
  photo,
  caption,
}: {
  bookingId: string;
  photo: ManagedPhoto;
  caption: string;
}): ReactNode {
  return (
    <figure className="w-20 shrink-0">
      <img
        src={previewAddress(bookingId, photo)}
        alt=""
        className="bg-wash size-20 object-contain"
      />
      <figcaption className="text-muted mt-1 text-xs">{caption}</figcaption>
    </figure>
  );
}

/** Asks about photos that came under the name of an earlier one. Both stay until she answers. */
export function ReEdits({
  reference,
  listing,
}: {
  reference: string;
  listing: Listing;
}): ReactNode {
  const settle = useWrite('POST /api/admin/bookings/:reference/photos/re-edits');
  const ready = new Map(
    listing.photos.filter(({ state }) => state === 'ready').map((photo) => [photo.id, photo]),
  );
  const pairs = [...ready.values()].flatMap((edit) => {
    const earlier = ready.get(edit.namesakeId ?? '');
    return earlier ? { edit, earlier } : [];
  });
  if (pairs.length === 0) return null;

  const choices = (ids: string[], replace: string, keep: string): ReactNode => (
    <div className="flex flex-wrap gap-2">
      {(['replace', 'keep-both'] as const).map((choice) => (
        <Button
          key={choice}
          className="button-small"
          busy={settle.isPending}
          onClick={() => settle.mutate({ params: { reference }, input: { ids, choice } })}
        >
          {choice === 'replace' ? replace : keep}
        </Button>
      ))}
    </div>
  );

  return (
    <div role="group" aria-label="Re-edits" className="card space-y-3">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <div role="status">
          <p className="font-medium">
            {pairs.length === 1
              ? 'A photo has the name of an earlier one'
              : `${pairs.length} photos have the names of earlier ones`}
          </p>
          <p className="text-muted text-sm">
            Replacing removes the earlier file, and keeps its place, picks and notes.
          </p>
        </div>
        {pairs.length > 1 &&
          choices(
            pairs.map(({ edit }) => edit.id),
            'Replace all',
            'Keep all',
          )}
      </div>
      <WriteError write={settle} />
      <ShortList label="Photos with the same name" rows={pairs} first={3}>
        {({ edit, earlier }) => (
          <li key={edit.id} className="flex items-center gap-2 py-3">
            <Version bookingId={listing.bookingId} photo={earlier} caption="Earlier" />
            <Version bookingId={listing.bookingId} photo={edit} caption="New" />
            <div
              role="group"
              aria-label={edit.name}
              className="ml-2 flex min-w-0 flex-1 flex-wrap items-center justify-between gap-2"
            >
              <p className="truncate">{edit.name}</p>
              {choices([edit.id], 'Replace', 'Keep both')}
            </div>
          </li>
        )}
      </ShortList>
    </div>
  );
}
