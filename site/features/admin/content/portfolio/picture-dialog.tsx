import type { ReactNode } from 'react';
import { Button } from '../../../../ui/button.tsx';
import { DialogBar } from '../../../../ui/dialog-bar.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { WriteError } from '../../parts/write-error.tsx';
import type { FieldSpec } from '../form/fields.ts';
import { PictureDetails } from '../form/picture-details.tsx';
import { useDocumentForm } from '../form/use-document-form.ts';
import type { Arranging } from '../use-arranging.ts';
import { CategoryField } from './category-field.tsx';
import { PORTFOLIO, type Entry } from './entries.ts';

const FIELDS: FieldSpec[] = [
  { name: 'picture', label: 'Picture', as: 'picture' },
  { name: 'category', label: 'Category' },
];

interface Props {
  entry: Entry;
  entries: Entry[];
  arranging: Arranging;
  /** With no id, it closes. */
  onOpen: (id?: string) => void;
}

export function PictureDialog(props: Props): ReactNode {
  const { entry, entries, onOpen } = props;
  return (
    <Dialog
      title={`Picture ${entries.indexOf(entry) + 1} of ${entries.length}`}
      onClose={() => onOpen()}
    >
      <PictureForm key={entry.id} {...props} />
    </Dialog>
  );
}

function PictureForm({ entry, entries, arranging, onOpen }: Props): ReactNode {
  const form = useDocumentForm(PORTFOLIO, FIELDS, entry);
  const { picture, category } = form.values as Entry['values'];
  const index = entries.indexOf(entry);
  const next = entries[index + 1];
  const moves = [
    { name: 'First', place: 0, isPossible: index > 0 },
    { name: 'Earlier', place: index - 1, isPossible: index > 0 },
    { name: 'Later', place: index + 2, isPossible: Boolean(next) },
    { name: 'Last', place: entries.length, isPossible: Boolean(next) },
  ];

  return (
    <div className="space-y-5">
      <PictureDetails picture={picture} onChange={(changed) => form.change('picture', changed)} />
      <CategoryField
        entries={entries}
        value={category ?? ''}
        onChange={(name) => form.change('category', name)}
      />
      <div role="group" aria-label="Move" className="flex flex-wrap items-center gap-x-2">
        <span className="text-sm font-medium">Move</span>
        {moves.map(({ name, place, isPossible }) => (
          <Button
            key={name}
            look="quiet"
            disabled={!isPossible}
            busy={arranging.isBusy}
            onClick={() => arranging.moveTo([entry.id], place)}
          >
            {name}
          </Button>
        ))}
      </div>
      <DialogBar>
        <WriteError write={{ error: form.error ?? arranging.error }} />
        <div className="flex gap-2 max-[23rem]:*:px-3">
          <Button look="primary" busy={form.isSaving} onClick={() => form.save(() => onOpen())}>
            Save
          </Button>
          {next && (
            <Button busy={form.isSaving} onClick={() => form.save(() => onOpen(next.id))}>
              Save and next
            </Button>
          )}
          <Button
            look="danger"
            className="ml-auto"
            onClick={() => arranging.remove([entry.id], 'Remove this picture from the portfolio?')}
          >
            Remove
          </Button>
        </div>
      </DialogBar>
    </div>
  );
}
