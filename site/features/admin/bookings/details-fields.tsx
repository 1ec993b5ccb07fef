import { useState, type ReactNode } from 'react';
import { LOCATIONS, type Booking } from '../../../../shared/booking.ts';
import type { AppError } from '../../../../shared/errors.ts';
import { Field, Select, TextArea } from '../../../ui/field.tsx';
import { errorAt } from '../parts/write-error.tsx';

export const DETAILS = [
  'name',
  'email',
  'phone',
  'instagram',
  'location',
  'town',
  'address',
  'notes',
] as const;
export type Detail = (typeof DETAILS)[number];

/** The fields whose errors these inputs show themselves. */
export const DETAIL_FIELDS = ['town', ...DETAILS.map((name) => `details.${name}`)];

interface Props {
  booking?: Partial<Booking>;
  write: { error: AppError | null };
}

/** Who and where, for a booking that the owner enters or edits. Only the name is needed. */
export function DetailsFields({ booking, write }: Props): ReactNode {
  const [location, setLocation] = useState<string>(booking?.location ?? 'Studio');
  const bind = (name: Detail): object => ({
    name,
    defaultValue: booking?.[name],
    autoComplete: 'off',
    error: errorAt(write, `details.${name}`) ?? errorAt(write, name),
  });
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <Field label="Name" required autoCapitalize="words" {...bind('name')} />
      <Field label="Phone" type="tel" {...bind('phone')} />
      <Field
        label="Email"
        inputMode="email"
        autoCapitalize="none"
        spellCheck={false}
        hint={
          booking?.id &&
          booking.email &&
          'Changing it resets access, since the old address holds the private link.'
        }
        {...bind('email')}
      />
      <Field label="Instagram" autoCapitalize="none" spellCheck={false} {...bind('instagram')} />
      <Select
        label="Location"
        onChange={(event) => setLocation(event.target.value)}
        {...bind('location')}
      >
        {LOCATIONS.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </Select>
      {location !== 'Studio' && (
        <>
          <Field label="Town or ZIP" {...bind('town')} />
          <Field label="Address or spot" className="sm:col-span-2" {...bind('address')} />
        </>
      )}
      <TextArea
        label="Notes (the client sees these)"
        rows={3}
        className="sm:col-span-2"
        {...bind('notes')}
      />
    </div>
  );
}
