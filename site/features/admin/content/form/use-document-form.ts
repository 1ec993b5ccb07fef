import { useState } from 'react';
import type { EditorDocument } from '../../../../../shared/api/content.ts';
import type { AppError } from '../../../../../shared/errors.ts';
import { useWrite } from '../../../../api/queries.ts';
import { toValues, type FieldSpec, type Values } from './fields.ts';

export interface DocumentFormState {
  values: Values;
  isChanged: boolean;
  isSaving: boolean;
  isSaved: boolean;
  error: AppError | null;
  change(name: string, value: unknown): void;
  discard(): void;
  /** Calls `onSaved` at once if there is nothing to save. */
  save(onSaved?: () => void): void;
}

/** Unsaved edits outlast a closed dialog, a look at another tab of the editor, and a reload. */
function useEdits(key: string): [Values, (update: (edits: Values) => Values) => void] {
  const stored = (): Values => JSON.parse(sessionStorage.getItem(key) ?? '{}');
  const [edits, setEdits] = useState(stored);
  return [
    edits,
    (update) => {
      const next = update(stored());
      sessionStorage.setItem(key, JSON.stringify(next));
      setEdits(next);
    },
  ];
}

/** With no document, it makes a new one. */
export function useDocumentForm(
  type: string,
  fields: FieldSpec[],
  document?: EditorDocument,
): DocumentFormState {
  const [edits, updateEdits] = useEdits(`edits:${type}:${document?.id ?? 'new'}`);
  const add = useWrite('POST /api/admin/documents/:type');
  const patch = useWrite('PATCH /api/admin/documents/:type');
  const write = document ? patch : add;
  const isChanged = Object.keys(edits).length > 0;

  async function send(): Promise<void> {
    const [params, values] = [{ type }, toValues(fields, edits)];
    await (document
      ? patch.mutateAsync({ params, input: { ids: [document.id], values } })
      : add.mutateAsync({ params, input: { values } }));
    // What was typed while the request was under way is still unsaved.
    const isNewer = ([name, value]: [string, unknown]): boolean =>
      JSON.stringify(value) !== JSON.stringify(edits[name]);
    updateEdits((latest) => Object.fromEntries(Object.entries(latest).filter(isNewer)));
  }

  return {
    values: { ...document?.values, ...edits },
    isChanged,
    isSaving: write.isPending,
    isSaved: write.isSuccess,
    error: write.error,
    change: (name, value) => updateEdits((latest) => ({ ...latest, [name]: value })),
    discard() {
      updateEdits(() => ({}));
      write.reset();
    },
    save(onSaved) {
      if (document && !isChanged) return onSaved?.();
      // A failure is shown from `error`.
      if (!write.isPending) send().then(onSaved, () => {});
    },
  };
}
