import type { ReactNode } from 'react';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { Field } from '../../../../ui/field.tsx';
import { withFields } from '../../parts/form.ts';
import { numberIn } from '../../parts/typed-number.ts';
import { errorAt, WriteError } from '../../parts/write-error.tsx';
import { useBookingChange } from '../actions/use-booking-change.tsx';
import type { DialogProps } from './edit-dialog.tsx';

export function MilesDialog({ booking, onClose }: DialogProps): ReactNode {
  const { write, save, overrideDialog } = useBookingChange(booking.reference, onClose);
  return (
    <>
      <Dialog title="Correct the miles" onClose={onClose}>
        <form
          className="space-y-5"
          onSubmit={withFields<'miles'>(({ miles }) =>
            save({ travelMiles: numberIn(miles, 'miles') }),
          )}
        >
          <Field
            label="Road miles, one way"
            name="miles"
            inputMode="decimal"
            defaultValue={booking.travelMiles ?? ''}
            hint="The travel fee is worked out again from your bands."
            error={errorAt(write, 'travelMiles')}
          />
          <WriteError write={write} fields={['travelMiles', 'override']} />
          <Button type="submit" look="primary" busy={write.isPending}>
            Save miles
          </Button>
        </form>
      </Dialog>
      {overrideDialog}
    </>
  );
}
