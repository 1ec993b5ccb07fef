import type { ReactNode } from 'react';
import { countOf } from '../../../../shared/amounts.ts';
import type { Delivery } from '../../../../shared/api/galleries.ts';
import { formatDate } from '../../../../shared/time.ts';
import { useWrite } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Field } from '../../../ui/field.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { withFields } from '../parts/form.ts';
import { errorAt, WriteError } from '../parts/write-error.tsx';

export function GallerySettings({
  reference,
  delivery,
}: {
  reference: string;
  delivery: Delivery;
}): ReactNode {
  const save = useWrite('PATCH /api/admin/bookings/:reference/delivery');
  const { lastDay, pickLimit } = delivery;
  const summary = [
    lastDay ? `open through ${formatDate(lastDay, { dateStyle: 'medium' })}` : 'no last day',
    pickLimit ? countOf(pickLimit, 'pick') : 'any number of picks',
  ];

  return (
    <details>
      <summary className="disclosure">Limits: {summary.join(', ')}</summary>
      <form
        className="mt-2 grid max-w-xl items-start gap-4 sm:grid-cols-2"
        onSubmit={withFields<'lastDay' | 'pickLimit'>((typed) =>
          save.mutate({
            params: { reference },
            input: {
              lastDay: typed.lastDay || null,
              pickLimit: typed.pickLimit ? Number(typed.pickLimit) : null,
            },
          }),
        )}
      >
        <Field
          label="Last day (optional)"
          hint="Your client is warned a week before. Nothing is deleted."
          name="lastDay"
          type="date"
          defaultValue={lastDay ?? ''}
          error={errorAt(save, 'lastDay')}
        />
        <Field
          label="Number of picks (optional)"
          hint="The most that your client may send."
          name="pickLimit"
          type="number"
          inputMode="numeric"
          defaultValue={pickLimit ?? ''}
          error={errorAt(save, 'pickLimit')}
        />
        <div className="space-y-3 sm:col-span-2">
          <WriteError write={save} fields={['lastDay', 'pickLimit']} />
          {save.isSuccess && <Notice tone="good">Saved.</Notice>}
          <Button type="submit" busy={save.isPending}>
            Save
          </Button>
        </div>
      </form>
    </details>
  );
}
