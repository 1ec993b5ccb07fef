import { useRef, useState, type ReactNode } from 'react';
import { countOf, formatBytes } from '../../../../../shared/amounts.ts';
import { Button } from '../../../../ui/button.tsx';
import { srcsetOf } from '../../../../ui/srcset.ts';
import { useSelection } from '../../parts/use-selection.ts';
import { WriteError } from '../../parts/write-error.tsx';
import { countProcessing, previewAddress, type Listing } from './listing.ts';
import { MoveControls } from './move-controls.tsx';
import { OrderChoice } from './order-choice.tsx';
import { PhotoGrid } from './photo-grid.tsx';
import { SelectionActions } from './selection-actions.tsx';
import { useMove } from './use-move.ts';

async function view({ bookingId, photos }: Listing, id: string): Promise<void> {
  const items = photos.filter(({ state }) => state === 'ready');
  const index = items.findIndex((photo) => photo.id === id);
  if (index < 0) return;
  const { openLightbox } = await import('../../../../ui/lightbox/lightbox.ts');
  await openLightbox({
    items,
    index,
    describe: (photo) => ({
      ...photo,
      alt: photo.name,
      src: previewAddress(bookingId, photo, photo.widths.at(-1)),
      srcset: srcsetOf(
        photo.widths.map((width) => ({ width, url: previewAddress(bookingId, photo, width) })),
      ),
    }),
  });
}

function describe(listing: Listing): string {
  const { photos, isArranged } = listing;
  const preparing = countProcessing(listing);
  return [
    countOf(photos.length, 'photo'),
    formatBytes(photos.reduce((sum, { bytes }) => sum + bytes, 0)),
    preparing > 0
      ? `${preparing.toLocaleString('en-US')} being prepared`
      : isArranged
        ? 'in your order'
        : 'in capture order',
  ].join(' · ');
}

export function MediaManager({
  reference,
  listing,
}: {
  reference: string;
  listing: Listing;
}): ReactNode {
  const { photos, isArranged } = listing;
  const manager = useRef<HTMLDivElement>(null);
  const selection = useSelection(photos);
  const { move, error } = useMove(reference);
  const [wantsMove, setWantsMove] = useState(false);
  const hasSelection = selection.photos.length > 0;
  if (wantsMove && !hasSelection) setWantsMove(false);

  function finish(): void {
    selection.set([]);
    manager.current?.querySelector<HTMLElement>('[role=listbox]')?.focus({ preventScroll: true });
  }

  function onPress(id: string, isRange: boolean): void {
    if (!wantsMove) return selection.toggle(id, isRange);
    if (selection.has(id)) return;
    move(
      selection.photos.map((photo) => photo.id),
      id,
    );
  }

  const onOpen = (id: string): void => void (wantsMove || view(listing, id));

  return (
    <div ref={manager} className="space-y-3">
      <div className="flex flex-wrap items-center justify-between gap-x-4">
        <p className="text-muted text-sm tabular-nums">{describe(listing)}</p>
        <div className="-mx-3.5 flex flex-wrap">
          <OrderChoice reference={reference} isArranged={isArranged} />
          <Button look="quiet" className="button-small" onClick={() => selection.set(photos)}>
            Select all
          </Button>
        </div>
      </div>
      <PhotoGrid
        listing={listing}
        selection={selection}
        move={move}
        onPress={onPress}
        onOpen={onOpen}
      />
      <div className="sticky bottom-[var(--bottom-bar,0px)] z-20 empty:hidden">
        <WriteError write={{ error }} />
        {hasSelection && (
          <div
            role="group"
            aria-label="Selected photos"
            className="border-line bg-paper flex flex-wrap items-center justify-between gap-x-4 gap-y-1 border-t py-2"
          >
            {wantsMove ? (
              <MoveControls photos={photos} selection={selection} move={move} onDone={finish} />
            ) : (
              <SelectionActions
                reference={reference}
                selection={selection}
                onOpen={onOpen}
                onMove={() => setWantsMove(true)}
                onDone={finish}
              />
            )}
          </div>
        )}
      </div>
      {!hasSelection && (
        <p className="text-muted text-sm">
          Select photos to view, move or remove them, or to choose the cover.
          <span className="pointer-coarse:hidden">
            {' '}
            Drag to reorder; hold Shift to select a run.
          </span>
        </p>
      )}
    </div>
  );
}
