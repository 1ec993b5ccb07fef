import { useRef, useState } from 'react';
import type { ManagedPhoto } from '../../../../shared/api/photos.ts';

export interface Selection<Item = ManagedPhoto> {
  /** In gallery order, and only those that still exist. */
  photos: Item[];
  has(id: string): boolean;
  /** With `isRange`, selects everything from the last one toggled to this one. */
  toggle(id: string, isRange: boolean): void;
  set(photos: Item[]): void;
}

export function useSelection<Item extends { id: string }>(all: Item[]): Selection<Item> {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const anchor = useRef<string>(undefined);

  return {
    photos: all.filter(({ id }) => ids.has(id)),
    has: (id) => ids.has(id),
    toggle(id, isRange) {
      const next = new Set(ids);
      const [from = -1, to = -1] = [anchor.current, id].map((end) =>
        all.findIndex((photo) => photo.id === end),
      );
      if (isRange && from >= 0) {
        for (const photo of all.slice(Math.min(from, to), Math.max(from, to) + 1))
          next.add(photo.id);
      } else if (!next.delete(id)) next.add(id);
      anchor.current = id;
      setIds(next);
    },
    set: (photos) => setIds(new Set(photos.map(({ id }) => id))),
  };
}
