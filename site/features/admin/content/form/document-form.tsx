import type { ReactNode } from 'react';
import type { EditorDocument } from '../../../../../shared/api/content.ts';
import { Button } from '../../../../ui/button.tsx';
import { useFocusOnError } from '../../parts/use-focus-on-error.ts';
import { useSite } from '../use-site.ts';
import type { FieldSpec } from './fields.ts';
import { FormFields } from './form-fields.tsx';
import { useDocumentForm, type DocumentFormState } from './use-document-form.ts';

const SAVED = {
  live: 'Saved, and live.',
  publishing: 'Saved. Publishing…',
  failed: 'Saved, but not published.',
};

interface Props {
  type: string;
  fields: FieldSpec[];
  document?: EditorDocument;
  onSaved?: () => void;
  onRemove?: () => void;
}

export function DocumentForm({ type, fields, document, onSaved, onRemove }: Props): ReactNode {
  const form = useDocumentForm(type, fields, document);
  const element = useFocusOnError(form.error);

  return (
    <form
      ref={element}
      noValidate
      className="max-w-2xl"
      onSubmit={(event) => {
        // React passes a nested dialog's events up to this form.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        form.save(onSaved);
      }}
    >
      <FormFields fields={fields} values={form.values} error={form.error} onChange={form.change} />
      <SaveBar form={form} onRemove={onRemove} />
    </form>
  );
}

/** Stays in reach of a thumb, however long the form is. */
function SaveBar({
  form,
  onRemove,
}: { form: DocumentFormState } & Pick<Props, 'onRemove'>): ReactNode {
  const { data: site } = useSite();
  const saved = form.isSaved && site ? SAVED[site.state] : '';
  const failure = form.error && `Not saved. ${form.error.message}`;
  return (
    <div className="border-line bg-paper sticky bottom-[var(--bottom-bar,0px)] z-10 mt-6 flex items-center gap-3 border-t py-3 in-[dialog]:bottom-0 in-[dialog]:-mb-8 in-[dialog]:py-4">
      <Button type="submit" look="primary" className="px-8" busy={form.isSaving}>
        Save
      </Button>
      <p role="status" className={`grow text-sm ${failure ? 'text-danger' : 'text-muted'}`}>
        {failure ?? (form.isChanged ? 'Unsaved changes' : saved)}
      </p>
      {form.isChanged && (
        <Button look="quiet" onClick={form.discard}>
          Discard
        </Button>
      )}
      {onRemove && !form.isChanged && (
        <Button look="danger" onClick={onRemove}>
          Remove
        </Button>
      )}
    </div>
  );
}
