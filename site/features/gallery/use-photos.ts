import { useCallback, useMemo, useState } from 'react';
import type { GalleryPhoto, PhotoList, Picks, Visit } from '../../../shared/api/galleries.ts';
import { call } from '../../api/client.ts';
import { useAnswer } from '../../api/use-answer.ts';
import { fromAddress } from './opening/whereabouts.ts';

export interface View {
  onlyFavorites: boolean;
  newestFirst: boolean;
}

export interface Photos {
  /** Those in the present view, in its order. */
  shown: GalleryPhoto[];
  /** False while only the first screens are known. */
  isComplete: boolean;
  retry: (() => void) | undefined;
  view: View;
  changeView(changes: Partial<View>): void;
  selected: GalleryPhoto[];
  /** Kept this way round, so that every photo starts selected, even one that has yet to load. */
  deselected: ReadonlySet<string>;
  toggle(id: string): void;
  toggleAll(): void;
}

export function usePhotos(visit: Visit, marks: Picks['marks'] | undefined): Photos {
  const { booking, gallery, nextUrl } = visit;
  const whole = useAnswer(nextUrl ? [gallery.state, gallery.count] : null, async (signal) => {
    const list = await call('GET /api/visits/:bookingId/photos', {
      params: { bookingId: booking.id },
      input: { preview: fromAddress('preview') },
      signal,
    });
    return (list as PhotoList).photos;
  });
  const all = (nextUrl && whole.latest) || visit.photos;

  const [view, setView] = useState<View>({ onlyFavorites: false, newestFirst: false });
  const filter = view.onlyFavorites ? marks : undefined;
  const shown = useMemo(() => {
    const kept = filter ? all.filter(({ id }) => filter[id]?.favorite) : all;
    return view.newestFirst ? kept.toReversed() : kept;
  }, [all, filter, view.newestFirst]);

  const [deselected, setDeselected] = useState<ReadonlySet<string>>(new Set());
  const selected = useMemo(
    () => shown.filter(({ id }) => !deselected.has(id)),
    [shown, deselected],
  );
  const toggle = useCallback((id: string) => {
    setDeselected((before) => {
      const after = new Set(before);
      if (!after.delete(id)) after.add(id);
      return after;
    });
  }, []);

  return {
    shown,
    view,
    selected,
    deselected,
    toggle,
    isComplete: !nextUrl || whole.latest !== undefined,
    retry: whole.error && whole.reload,
    changeView: (changes) => setView({ ...view, ...changes }),
    toggleAll: () =>
      setDeselected(new Set(selected.length === shown.length ? all.map(({ id }) => id) : [])),
  };
}
