import { useEffect, useState, type ReactNode } from 'react';
import type { Booking } from '../../../../../shared/booking.ts';
import { useWrite } from '../../../../api/queries.ts';
import { Button } from '../../../../ui/button.tsx';
import { Section } from '../../parts/section.tsx';
import { WriteError } from '../../parts/write-error.tsx';

/** By reference. It outlives the panel, so a save that fails after she has moved on loses nothing. */
const unsaved = new Map<string, string>();

/** Saved by the button, and also on leaving the field, since she may be called away. */
export function PrivateNotes({
  booking: { reference, privateNotes },
}: {
  booking: Booking;
}): ReactNode {
  const write = useWrite('PATCH /api/admin/bookings/:reference');
  const [typed, setTyped] = useState(unsaved.get(reference));
  const isUnsaved = typed !== undefined && typed.trim() !== privateNotes;

  function edit(text: string): void {
    unsaved.set(reference, text);
    setTyped(text);
  }

  function save(): void {
    if (!isUnsaved || (write.isPending && write.variables.input.privateNotes === typed)) return;
    write.mutateAsync({ params: { reference }, input: { privateNotes: typed } }).then(
      () => {
        if (unsaved.get(reference) === typed) unsaved.delete(reference);
        setTyped(unsaved.get(reference));
      },
      // The failure is shown below.
      () => {},
    );
  }

  useEffect(() => {
    if (!isUnsaved) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isUnsaved]);

  return (
    <Section title="Private notes">
      <textarea
        aria-label="Notes only you see"
        placeholder="Only you see these."
        value={typed ?? privateNotes}
        onChange={(event) => edit(event.target.value)}
        onBlur={save}
        className="input field-sizing-content min-h-28"
      />
      <div className="my-3 flex items-center gap-3">
        <Button className="button-small" busy={write.isPending} onClick={save}>
          Save notes
        </Button>
        <p role="status" className="text-muted text-sm">
          {isUnsaved ? 'Not saved yet' : write.isSuccess && 'Saved'}
        </p>
      </div>
      <WriteError write={write} />
    </Section>
  );
}
