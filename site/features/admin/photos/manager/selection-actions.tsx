import { useState, type ReactNode } from 'react';
import { countOf, formatBytes } from '../../../../../shared/amounts.ts';
import { useWrite } from '../../../../api/queries.ts';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import type { Selection } from '../../parts/use-selection.ts';
import { WriteError } from '../../parts/write-error.tsx';

interface Props {
  reference: string;
  selection: Selection;
  onMove: () => void;
  onOpen: (id: string) => void;
  /** The work is done, and these controls are about to go. */
  onDone: () => void;
}

export function SelectionActions({
  reference,
  selection,
  onMove,
  onOpen,
  onDone,
}: Props): ReactNode {
  const { photos } = selection;
  const params = { reference };
  const cover = useWrite('PUT /api/admin/bookings/:reference/photos/cover');
  const remove = useWrite('POST /api/admin/bookings/:reference/photos/remove');
  const [isConfirming, setConfirming] = useState(false);
  const only = photos.length === 1 && photos[0]?.state === 'ready' ? photos[0] : undefined;
  const what = only?.name ?? countOf(photos.length, 'photo');
  const bytes = photos.reduce((sum, photo) => sum + photo.bytes, 0);

  // A promise, because a removal takes these controls off the screen before it reports success.
  const finish = (write: Promise<unknown>): void => void write.then(onDone, () => undefined);

  return (
    <>
      <div className="flex items-center gap-2 text-sm">
        <p role="status" className="font-medium tabular-nums">
          {photos.length.toLocaleString('en-US')} selected
        </p>
        <Button look="quiet" className="button-small" onClick={onDone}>
          Clear
        </Button>
      </div>
      <div className="flex flex-wrap gap-1.5">
        {only && (
          <>
            <Button className="button-small" onClick={() => onOpen(only.id)}>
              View
            </Button>
            <Button
              className="button-small"
              busy={cover.isPending}
              onClick={() => finish(cover.mutateAsync({ params, input: { id: only.id } }))}
            >
              Make cover
            </Button>
          </>
        )}
        <Button className="button-small" onClick={onMove}>
          Move
        </Button>
        <Button look="danger" className="button-small" onClick={() => setConfirming(true)}>
          Remove
        </Button>
      </div>
      <WriteError write={cover} />

      {isConfirming && (
        <Dialog title={`Remove ${what}?`} onClose={() => setConfirming(false)}>
          <div className="space-y-5">
            <p>
              This frees {formatBytes(bytes)} and cannot be undone. Your client’s picks and notes on{' '}
              {photos.length === 1 ? 'it' : 'them'} go too.
            </p>
            <WriteError write={remove} />
            <Button
              look="danger"
              className="max-sm:w-full"
              busy={remove.isPending}
              onClick={() =>
                finish(remove.mutateAsync({ params, input: { ids: photos.map(({ id }) => id) } }))
              }
            >
              Remove for good
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
