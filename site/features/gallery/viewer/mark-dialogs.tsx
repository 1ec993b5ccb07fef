import { useState, type ReactNode } from 'react';
import type { Mark } from '../../../../shared/api/galleries.ts';
import { MAX_NOTE_LENGTH } from '../../../../shared/gallery.ts';
import { useAction } from '../../../api/use-action.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Checkbox, TextArea } from '../../../ui/field.tsx';
import { Notice } from '../../../ui/notice.tsx';

interface Props {
  name: string;
  mark: Mark;
  error: string | undefined;
  onChange: (changes: Partial<Mark>) => Promise<boolean>;
  onClose: () => void;
}

export function NoteDialog({ name, mark, error, onChange, onClose }: Props): ReactNode {
  const [note, setNote] = useState(mark.note);
  const saving = useAction(async () => (await onChange({ note: note.trim() })) && onClose());
  return (
    <Dialog title="A note on this photo" onClose={onClose}>
      <div className="space-y-4">
        <TextArea
          label={`Your note on ${name}`}
          hint="Only your photographer sees it."
          className="wrap-anywhere"
          maxLength={MAX_NOTE_LENGTH}
          value={note}
          error={error}
          onChange={(event) => setNote(event.target.value)}
        />
        <Button
          look="primary"
          className="max-sm:w-full"
          busy={saving.isBusy}
          onClick={() => saving.run()}
        >
          Save note
        </Button>
      </div>
    </Dialog>
  );
}

export function ConsentDialog({ mark, error, onChange, onClose }: Props): ReactNode {
  return (
    <Dialog isLight title="May it be shown?" onClose={onClose}>
      <div className="space-y-3">
        <p className="text-muted">
          Your photographer may then add it to the public portfolio, without your name. Change your
          mind at any time, and it comes down.
        </p>
        <Checkbox
          label="This photo may appear in the portfolio"
          checked={mark.consent}
          onChange={(event) => onChange({ consent: event.target.checked })}
        />
        {error && <Notice tone="bad">{error}</Notice>}
      </div>
    </Dialog>
  );
}
