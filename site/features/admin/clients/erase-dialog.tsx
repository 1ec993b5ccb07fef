import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { ClientFile } from '../../../../shared/api/records.ts';
import type { AppError } from '../../../../shared/errors.ts';
import { countOf } from '../../../../shared/amounts.ts';
import { call } from '../../../api/client.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Field } from '../../../ui/field.tsx';
import { withFields } from '../parts/form.ts';
import { errorAt, WriteError } from '../parts/write-error.tsx';

interface Props {
  clientKey: string;
  client: ClientFile;
  onErased(): void;
  onClose(): void;
}

export function EraseDialog({ clientKey, client, onErased, onClose }: Props): ReactNode {
  const queries = useQueryClient();
  const erase = useMutation<unknown, AppError, string>({
    mutationFn: (typedName) =>
      call('POST /api/admin/client/erase', { input: { key: clientKey, typedName } }),
    // Screens that were visited earlier would show her again until they had reloaded.
    onSuccess() {
      queries.removeQueries({ type: 'inactive' });
      onErased();
    },
  });
  const photos = client.bookings.reduce((sum, booking) => sum + booking.photos, 0);

  return (
    <Dialog title={`Erase ${client.name}`} onClose={onClose}>
      {client.upcoming.length > 0 ? (
        <>
          <p>A client cannot be erased while a session is still to come. Cancel it first.</p>
          <div className="dialog-choices">
            {client.upcoming.map((reference) => (
              <Link key={reference} href={`/admin/bookings/${reference}`} className="button">
                Open {reference}
              </Link>
            ))}
          </div>
        </>
      ) : (
        <form
          noValidate
          className="space-y-4"
          onSubmit={withFields<'typedName'>(({ typedName }) => erase.mutate(typedName))}
        >
          <p>
            This removes the name, contact details, notes, mail, agreement and{' '}
            {countOf(photos, 'photo')}, with any copies in your portfolio. Links and codes stop
            working. Dates and sums stay in your books. It cannot be undone.
          </p>
          <p className="text-muted text-sm">
            Backups made before today, Stripe, and your own inbox and calendar keep what they
            already hold.
          </p>
          <Field
            label="Type the client’s name to confirm"
            name="typedName"
            autoComplete="off"
            error={errorAt(erase, 'typedName')}
          />
          <WriteError write={erase} fields={['typedName']} />
          <Button type="submit" look="danger" busy={erase.isPending}>
            Erase for good
          </Button>
        </form>
      )}
    </Dialog>
  );
}
