import { useState, type ComponentProps, type DragEvent } from 'react';
import type { Selection } from './use-selection.ts';

/** Puts some items in front of another, or else at the end. */
export type Move = (ids: string[], before: string | null) => void;

type Side = 'before' | 'after';
type TileProps = ComponentProps<'div'> & { dropSide: Side | undefined };

function sideOf({ currentTarget, clientX }: DragEvent): Side {
  const { left, width } = currentTarget.getBoundingClientRect();
  return clientX < left + width / 2 ? 'before' : 'after';
}

/** Ordering by mouse. Dragging a selected photo takes the whole selection along. */
export function useDragging<Item extends { id: string }>(
  photos: Item[],
  selection: Selection<Item>,
  move: Move,
): { draggedId: string | undefined; propsFor(id: string, index: number): TileProps } {
  const [draggedId, setDraggedId] = useState<string>();
  const [over, setOver] = useState<{ id: string; side: Side }>();

  function end(): void {
    setDraggedId(undefined);
    setOver(undefined);
  }

  const propsFor = (id: string, index: number): TileProps => ({
    dropSide: over?.id === id ? over.side : undefined,
    onDragStart({ dataTransfer }) {
      dataTransfer.setData('application/x-photo', id);
      dataTransfer.effectAllowed = 'move';
      setDraggedId(id);
    },
    onDragOver(event) {
      if (!draggedId) return;
      event.preventDefault();
      const side = sideOf(event);
      if (over?.id !== id || over.side !== side) setOver({ id, side });
    },
    onDrop(event) {
      if (!draggedId) return;
      const ids = selection.has(draggedId)
        ? selection.photos.map((photo) => photo.id)
        : [draggedId];
      if (!ids.includes(id))
        move(ids, sideOf(event) === 'before' ? id : (photos[index + 1]?.id ?? null));
      end();
    },
    onDragEnd: end,
  });
  return { draggedId, propsFor };
}
