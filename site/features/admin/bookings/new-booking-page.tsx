import { useState, type ReactNode } from 'react';
import type { Inquiry } from '../../../../shared/api/mail.ts';
import { call } from '../../../api/client.ts';
import { Button } from '../../../ui/button.tsx';
import { Checkbox, Field, Select, TextArea } from '../../../ui/field.tsx';
import { ExactTime } from '../../time-picker/exact-time.tsx';
import { TimePicker } from '../../time-picker/time-picker.tsx';
import { useOpenings } from '../../time-picker/use-openings.ts';
import { withFields } from '../parts/form.ts';
import { Loaded } from '../parts/loaded.tsx';
import { Page, Section } from '../parts/section.tsx';
import { useAddress } from '../parts/use-address.ts';
import { useFocusOnError } from '../parts/use-focus-on-error.ts';
import { errorAt, WriteError } from '../parts/write-error.tsx';
import { OverrideDialog } from './actions/override-dialog.tsx';
import { DETAIL_FIELDS, DetailsFields } from './details-fields.tsx';
import { useNewBooking, type FieldName } from './use-new-booking.ts';
import { useServices } from './use-services.ts';

export default function NewBookingPage(): ReactNode {
  return (
    <Page title="New booking">
      <Loaded query={useServices()}>
        {({ services }) => <NewBookingForm services={services} />}
      </Loaded>
    </Page>
  );
}

/** The calendar fills in a time through the address. An inquiry is kept out of it, being private. */
function NewBookingForm({ services }: { services: { id: string; name: string }[] }): ReactNode {
  const [address] = useAddress();
  const { date = '', time = '', service: named } = Object.fromEntries(address);
  const inquiry: Inquiry | undefined = history.state?.inquiry;
  const [service, setService] = useState(
    (services.find(({ id, name }) => id === named || name === inquiry?.service) ?? services[0])
      ?.id ?? '',
  );
  const [chosen, choose] = useState({ date, time });
  const creation = useNewBooking(inquiry);
  const form = useFocusOnError(creation.error);
  const openings = useOpenings({
    subject: service,
    date: chosen.date,
    load: (from, signal) => call('GET /api/openings', { input: { service, from }, signal }),
  });

  return (
    <>
      <form
        ref={form}
        noValidate
        className="max-w-4xl space-y-8"
        onSubmit={withFields<FieldName>((fields) => creation.submit(fields, chosen))}
      >
        <Section title="Client">
          <DetailsFields
            booking={{ name: inquiry?.name, email: inquiry?.email }}
            write={creation}
          />
        </Section>
        <Section title="Session">
          <div className="grid grid-cols-2 gap-4 md:grid-cols-4">
            <Select
              label="Package"
              name="serviceId"
              value={service}
              onChange={(event) => setService(event.target.value)}
            >
              {services.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
            <Select label="Status" name="status">
              <option value="">Confirmed</option>
              <option value="pending">Pending</option>
            </Select>
            <Field
              label="Price"
              name="price"
              inputMode="decimal"
              placeholder="As usual"
              error={errorAt(creation, 'price')}
            />
            <Field
              label="Minutes"
              name="minutes"
              inputMode="numeric"
              placeholder="As usual"
              error={errorAt(creation, 'minutes')}
            />
            <TextArea
              label="Private notes"
              name="privateNotes"
              defaultValue={inquiry?.message}
              rows={2}
              className="col-span-full"
            />
          </div>
        </Section>
        <Section title="Date & time">
          <p className="text-muted mb-3 text-sm">
            Pick a free time, or type any other. A past session is entered as finished.
          </p>
          <div className="space-y-4">
            <ExactTime chosen={chosen} onChange={choose} />
            <TimePicker openings={openings} chosen={chosen} onChoose={choose} />
          </div>
        </Section>
        <div className="border-line space-y-4 border-t pt-4">
          <Checkbox label="Email the client" name="notify" defaultChecked />
          <WriteError
            write={creation}
            fields={[...DETAIL_FIELDS, 'price', 'minutes', 'override']}
          />
          <Button
            type="submit"
            look="primary"
            className="max-sm:w-full"
            busy={creation.write.isPending}
          >
            Save booking
          </Button>
        </div>
      </form>
      <OverrideDialog write={creation.write} resend={creation.send} />
    </>
  );
}
