import { useCallback, useEffect, useRef, useState } from 'react';
import type { Mark, Picks, Visit } from '../../../../shared/api/galleries.ts';
import type { AppError } from '../../../../shared/errors.ts';
import { call } from '../../../api/client.ts';

export const UNMARKED: Mark = { favorite: false, note: '', consent: false };

export interface Picking {
  /** Undefined for a viewer, who has none of the client's rights. */
  picks: Picks | undefined;
  favorites: string[];
  error: AppError | undefined;
  /** Shows at once, and is undone if it cannot be saved. Answers whether it was saved. */
  mark(photoId: string, changes: Partial<Mark>): Promise<boolean>;
  send(): Promise<void>;
  withdrawConsent(): Promise<void>;
  dismissError(): void;
}

interface Unsaved {
  photoId: string;
  changes: Partial<Mark>;
}

function withChange(picks: Picks, { photoId, changes }: Unsaved): Picks {
  const mark = { ...UNMARKED, ...picks.marks[photoId], ...changes };
  return {
    ...picks,
    marks: { ...picks.marks, [photoId]: mark },
    hasConsent: picks.hasConsent || mark.consent,
  };
}

export function usePicks(visit: Visit): Picking {
  const bookingId = visit.booking.id;
  const [saved, setSaved] = useState<Picks>();
  const [unsaved, setUnsaved] = useState<Unsaved[]>([]);
  const [error, setError] = useState<AppError>();
  const lastTurn = useRef<Promise<unknown>>(Promise.resolve());

  /** Requests go one at a time, so two quick taps reach the server in the order they were made. */
  const inTurn = useCallback((work: () => Promise<void>): Promise<boolean> => {
    const turn = lastTurn.current.then(work).then(
      () => true,
      (caught: AppError) => {
        setError(caught);
        return false;
      },
    );
    lastTurn.current = turn;
    return turn;
  }, []);

  const replace = useCallback(
    async (
      name:
        `${'GET' | 'POST'} /api/visits/:bookingId/picks` | 'DELETE /api/visits/:bookingId/consent',
    ) => {
      await inTurn(async () => {
        setSaved(await call(name, { params: { bookingId } }));
        setError(undefined);
      });
    },
    [bookingId, inTurn],
  );

  // Read again whenever the visit is, to catch up with her other devices.
  useEffect(() => {
    if (visit.level !== 'viewer') void replace('GET /api/visits/:bookingId/picks');
  }, [visit, replace]);

  const mark = useCallback(
    (photoId: string, changes: Partial<Mark>) => {
      const change = { photoId, changes };
      setError(undefined);
      setUnsaved((list) => [...list, change]);
      return inTurn(async () => {
        try {
          const params = { bookingId, photoId };
          await call('PATCH /api/visits/:bookingId/marks/:photoId', { params, input: changes });
          setSaved((picks) => picks && withChange(picks, change));
        } finally {
          setUnsaved((list) => list.filter((other) => other !== change));
        }
      });
    },
    [bookingId, inTurn],
  );

  const picks = saved && unsaved.reduce(withChange, saved);
  return {
    picks,
    error,
    mark,
    favorites: Object.keys(picks?.marks ?? {}).filter((id) => picks?.marks[id]?.favorite),
    send: () => replace('POST /api/visits/:bookingId/picks'),
    withdrawConsent: () => replace('DELETE /api/visits/:bookingId/consent'),
    dismissError: () => setError(undefined),
  };
}
