import type { ReactNode } from 'react';
import { useWrite } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Field } from '../../../ui/field.tsx';
import { withFields } from '../parts/form.ts';
import { errorAt, WriteError } from '../parts/write-error.tsx';

const WHERE_TO_LOOK = {
  Google:
    'On a computer: Settings, your calendar, Integrate calendar, “Secret address in iCal format”.',
  Apple: 'In Calendar: open the calendar’s details, turn on Public Calendar, then Share Link.',
  Outlook: 'Settings, Calendar, Shared calendars, Publish a calendar, then copy the ICS link.',
};

export function AddBusyFeed(): ReactNode {
  const add = useWrite('POST /api/admin/busy-feeds');
  const submit = withFields<'url' | 'name'>((input, form) => {
    if (!add.isPending) add.mutate({ input }, { onSuccess: () => form.reset() });
  });

  return (
    <form onSubmit={submit} noValidate className="space-y-4">
      <div className="grid gap-4 sm:grid-cols-[2fr_1fr]">
        <Field
          label="Calendar address"
          name="url"
          inputMode="url"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          placeholder="https://… or webcal://…"
          error={errorAt(add, 'url')}
        />
        <Field
          label="Calendar name (optional)"
          name="name"
          autoComplete="off"
          error={errorAt(add, 'name')}
        />
      </div>
      <WriteError write={add} fields={['url', 'name']} />
      <Button type="submit" busy={add.isPending}>
        {add.isPending ? 'Reading the calendar…' : 'Add calendar'}
      </Button>
      <details className="text-sm">
        <summary className="disclosure">Where do I find the address?</summary>
        <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-2">
          {Object.entries(WHERE_TO_LOOK).map(([app, steps]) => (
            <div key={app} className="contents">
              <dt className="font-medium">{app}</dt>
              <dd className="text-muted">{steps}</dd>
            </div>
          ))}
        </dl>
        <p className="text-muted mt-3">
          All-day events often start out marked free. Mark one busy to close its day.
        </p>
      </details>
    </form>
  );
}
