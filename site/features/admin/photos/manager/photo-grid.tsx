import { useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useDragging, type Move } from '../../parts/use-dragging.ts';
import type { Selection } from '../../parts/use-selection.ts';
import type { Listing } from './listing.ts';
import { Tile } from './tile.tsx';
import { useVisibleRows } from './use-visible-rows.ts';

interface Props {
  listing: Listing;
  selection: Selection;
  move: Move;
  /** A tap, a click or the space bar. */
  onPress: (id: string, isRange: boolean) => void;
  onOpen: (id: string) => void;
}

export function PhotoGrid({ listing, selection, move, onPress, onOpen }: Props): ReactNode {
  const { photos, bookingId, coverId } = listing;
  const grid = useRef<HTMLDivElement>(null);
  const prefix = useId();
  const rows = useVisibleRows(grid);
  const dragging = useDragging(photos, selection, move);
  const [activeId, setActiveId] = useState<string>();

  const indexOf = (id: string | undefined): number => photos.findIndex((photo) => photo.id === id);
  const active = Math.max(indexOf(activeId), 0);
  const { columns = 1, side = 0, columnStep = 0, rowStep = 0, first = 0, last = 0 } = rows ?? {};

  // The photo under the keyboard and the one being dragged stay, wherever the page has scrolled.
  const drawn = new Set([active, indexOf(dragging.draggedId)]);
  for (let index = first * columns; index < last * columns; index += 1) drawn.add(index);

  function onKeyDown(event: KeyboardEvent): void {
    const id = photos[active]?.id ?? '';
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      Home: -Infinity,
      End: Infinity,
    };
    const step = event.altKey ? undefined : steps[event.key];
    if (step) {
      const next = photos[Math.min(Math.max(active + step, 0), photos.length - 1)]?.id;
      flushSync(() => setActiveId(next));
      document.getElementById(prefix + next)?.scrollIntoView({ block: 'nearest' });
    } else if (event.key === ' ') onPress(id, event.shiftKey);
    else if (event.key === 'Enter') onOpen(id);
    else if (event.key === 'Escape') selection.set([]);
    else if (event.key === 'a' && (event.metaKey || event.ctrlKey)) selection.set(photos);
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={grid}
      role="listbox"
      aria-label="Photos, in gallery order"
      aria-multiselectable
      aria-activedescendant={prefix + photos[active]?.id}
      tabIndex={0}
      onKeyDown={onKeyDown}
      className="group relative outline-none"
      style={{ height: Math.ceil(photos.length / columns) * rowStep }}
    >
      {[...drawn]
        .sort((a, b) => a - b)
        .map((index) => {
          const photo = photos[index];
          if (!photo) return null;
          return (
            <Tile
              key={photo.id}
              id={prefix + photo.id}
              aria-posinset={index + 1}
              aria-setsize={photos.length}
              bookingId={bookingId}
              photo={photo}
              isSelected={selection.has(photo.id)}
              isCover={photo.id === coverId}
              isActive={index === active}
              style={{
                width: side,
                left: (index % columns) * columnStep,
                top: Math.floor(index / columns) * rowStep,
              }}
              onClick={(event) => {
                setActiveId(photo.id);
                onPress(photo.id, event.shiftKey);
              }}
              onDoubleClick={() => onOpen(photo.id)}
              {...dragging.propsFor(photo.id, index)}
            />
          );
        })}
    </div>
  );
}
