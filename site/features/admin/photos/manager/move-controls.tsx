import type { ReactNode } from 'react';
import type { ManagedPhoto } from '../../../../../shared/api/photos.ts';
import { Button } from '../../../../ui/button.tsx';
import type { Move } from '../../parts/use-dragging.ts';
import type { Selection } from '../../parts/use-selection.ts';

interface Props {
  photos: ManagedPhoto[];
  selection: Selection;
  move: Move;
  onDone: () => void;
}

/** Ordering for a thumb or a keyboard, neither of which can drag across a long gallery. */
export function MoveControls({ photos, selection, move, onDone }: Props): ReactNode {
  const ids = selection.photos.map(({ id }) => id);
  const first = photos.findIndex(({ id }) => selection.has(id));
  const last = photos.findLastIndex(({ id }) => selection.has(id));
  const places = {
    First: 0,
    Earlier: Math.max(first - 1, 0),
    Later: last + 2,
    Last: photos.length,
  };

  return (
    <>
      <p role="status" className="text-sm">
        <span className="font-medium tabular-nums">
          At {first + 1} of {photos.length}.
        </span>{' '}
        Choose the photo to go in front of, or:
      </p>
      <div className="flex flex-wrap gap-1.5">
        {Object.entries(places).map(([name, place]) => (
          <Button
            key={name}
            autoFocus={name === 'First'}
            className="button-small"
            onClick={() => move(ids, photos[place]?.id ?? null)}
          >
            {name}
          </Button>
        ))}
        <Button look="primary" className="button-small" onClick={onDone}>
          Done
        </Button>
      </div>
    </>
  );
}
