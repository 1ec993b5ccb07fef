import { useState, type ReactNode } from 'react';
import { countOf } from '../../../../../shared/amounts.ts';
import { useWrite } from '../../../../api/queries.ts';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import type { Selection } from '../../parts/use-selection.ts';
import { WriteError } from '../../parts/write-error.tsx';
import type { Arranging } from '../use-arranging.ts';
import { CategoryField } from './category-field.tsx';
import { PORTFOLIO, type Entry } from './entries.ts';

interface Props {
  entries: Entry[];
  selection: Selection<Entry>;
  arranging: Arranging;
}

export function SelectionBar({ entries, selection, arranging }: Props): ReactNode {
  const patch = useWrite('PATCH /api/admin/documents/:type');
  /** Null while its dialog is closed. */
  const [category, setCategory] = useState<string | null>(null);
  const ids = selection.photos.map(({ id }) => id);
  const action = { className: 'button-small', disabled: ids.length === 0, busy: arranging.isBusy };

  function saveCategory(): void {
    const onSuccess = (): void => {
      setCategory(null);
      selection.set([]);
    };
    patch.mutate(
      { params: { type: PORTFOLIO }, input: { ids, values: { category } } },
      { onSuccess },
    );
  }

  return (
    <div className="border-line bg-paper sticky bottom-[var(--bottom-bar,0px)] z-10 flex flex-wrap items-center gap-x-2 border-t py-2 max-[23rem]:gap-x-1 max-[23rem]:*:[button]:px-2.5">
      <div className="flex grow items-center gap-2 max-sm:w-full">
        <p role="status" className="text-sm font-medium tabular-nums">
          {ids.length} selected
        </p>
        <Button look="quiet" onClick={() => selection.set(ids.length > 0 ? [] : entries)}>
          {ids.length > 0 ? 'Clear' : 'Select all'}
        </Button>
      </div>
      <Button {...action} onClick={() => setCategory('')}>
        Set category
      </Button>
      <Button {...action} onClick={() => arranging.moveTo(ids, 0)}>
        Move first
      </Button>
      <Button
        {...action}
        look="danger"
        onClick={() =>
          arranging.remove(ids, `Remove ${countOf(ids.length, 'picture')} from the portfolio?`)
        }
      >
        Remove
      </Button>
      {category !== null && (
        <Dialog
          title={`Category of ${countOf(ids.length, 'picture')}`}
          onClose={() => setCategory(null)}
        >
          <div className="space-y-4">
            <CategoryField entries={entries} value={category} onChange={setCategory} />
            <WriteError write={patch} />
            <Button look="primary" busy={patch.isPending} onClick={saveCategory}>
              Save
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
