import { useState, type ReactNode } from 'react';
import type { Booking } from '../../../../../shared/booking.ts';
import { Button } from '../../../../ui/button.tsx';
import { DialogBar } from '../../../../ui/dialog-bar.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { Checkbox, Field, Select } from '../../../../ui/field.tsx';
import { withFields } from '../../parts/form.ts';
import { numberIn } from '../../parts/typed-number.ts';
import { useFocusOnError } from '../../parts/use-focus-on-error.ts';
import { errorAt, WriteError } from '../../parts/write-error.tsx';
import { useBookingChange } from '../actions/use-booking-change.tsx';
import { DETAIL_FIELDS, DETAILS, DetailsFields, type Detail } from '../details-fields.tsx';
import { useServices } from '../use-services.ts';

export interface DialogProps {
  booking: Booking;
  onClose: () => void;
}

type Name = Detail | 'serviceId' | 'minutes' | 'notify';

export function EditDialog({ booking: latest, onClose }: DialogProps): ReactNode {
  const [booking] = useState(latest);
  const { write, save, overrideDialog } = useBookingChange(booking.reference, onClose);
  const others = useServices().data?.services.filter(({ id }) => id !== booking.serviceId);
  const form = useFocusOnError(write.error);

  /** Only what she changed is sent, so the agreed price and her corrected miles stay as they are. */
  function submit(fields: Record<Name, string>): void {
    const isChanged = (name: Exclude<Name, 'notify'>): boolean =>
      name in fields && fields[name] !== String(booking[name]);
    save({
      details: Object.fromEntries(DETAILS.filter(isChanged).map((name) => [name, fields[name]])),
      ...(isChanged('serviceId') && { serviceId: fields.serviceId }),
      ...(isChanged('minutes') && { minutes: numberIn(fields.minutes, 'minutes') }),
      notify: fields.notify === 'on',
    });
  }

  return (
    <>
      <Dialog title="Edit booking" onClose={onClose}>
        <form ref={form} noValidate className="space-y-4" onSubmit={withFields(submit)}>
          <DetailsFields booking={booking} write={write} />
          <div className="grid grid-cols-[2fr_1fr] gap-4">
            <Select
              label="Package"
              name="serviceId"
              hint="Another package brings its own price and length."
            >
              <option value={booking.serviceId}>{booking.serviceName}</option>
              {others?.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
            <Field
              label="Minutes"
              name="minutes"
              inputMode="numeric"
              defaultValue={booking.minutes}
              error={errorAt(write, 'minutes')}
            />
          </div>
          <DialogBar>
            <Checkbox
              label="Email the client about a new place, package or link"
              name="notify"
              defaultChecked
            />
            <WriteError write={write} fields={[...DETAIL_FIELDS, 'minutes', 'override']} />
            <Button type="submit" look="primary" busy={write.isPending}>
              Save changes
            </Button>
          </DialogBar>
        </form>
      </Dialog>
      {overrideDialog}
    </>
  );
}
