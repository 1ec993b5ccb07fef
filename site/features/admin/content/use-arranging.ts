import type { EditorDocument } from '../../../../shared/api/content.ts';
import type { AppError } from '../../../../shared/errors.ts';
import { useWrite } from '../../../api/queries.ts';
import type { Move } from '../parts/use-dragging.ts';

export interface Arranging {
  error: AppError | null;
  isBusy: boolean;
  move: Move;
  /** Puts documents in front of the one that now stands at `place`. */
  moveTo(ids: string[], place: number): void;
  /** Asks first. */
  remove(ids: string[], question: string, onRemoved?: () => void): void;
}

export function useArranging(type: string, documents: EditorDocument[]): Arranging {
  const move = useWrite('POST /api/admin/documents/:type/move');
  const remove = useWrite('POST /api/admin/documents/:type/remove');
  const params = { type };
  const moveBefore: Move = (ids, before) => move.mutate({ params, input: { ids, before } });
  return {
    error: move.error ?? remove.error,
    isBusy: move.isPending || remove.isPending,
    move: moveBefore,
    moveTo: (ids, place) => moveBefore(ids, documents[place]?.id ?? null),
    remove(ids, question, onSuccess) {
      if (confirm(question)) remove.mutate({ params, input: { ids } }, { onSuccess });
    },
  };
}
