import { useState, type ReactNode } from 'react';
import type { Rules } from '../../../../shared/schedule.ts';
import { useWrite } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Field } from '../../../ui/field.tsx';
import { withFields } from '../parts/form.ts';
import { Section } from '../parts/section.tsx';
import { numberIn, type Unit } from '../parts/typed-number.ts';
import { errorAt } from '../parts/write-error.tsx';
import { WeeklyHours } from './weekly-hours.tsx';

const NUMBERS = {
  bufferMinutes: [
    'Buffer, in minutes',
    'Kept clear between sessions, on top of any drive, and around events in your calendars.',
  ],
  noticeHours: ['Minimum notice, in hours', 'How soon a session may start. 0 for no minimum.'],
  horizonDays: ['Horizon, in days', 'How far ahead visitors can book.'],
  dailyCap: ['Most sessions in a day', 'Leave it empty for no cap.'],
} as const;
type Name = keyof typeof NUMBERS;

/** What is not a number goes as one that no rule takes, and comes back with that rule's message. */
function numberFrom(typed: string, unit: Unit): number {
  const number = numberIn(typed.trim() || '0', unit);
  return Number.isNaN(number) ? -1 : number;
}

export function RulesForm({ rules }: { rules: Rules }): ReactNode {
  const save = useWrite('PUT /api/admin/schedule');
  const [weeklyHours, setWeeklyHours] = useState(rules.weeklyHours);
  const [isEdited, setEdited] = useState(false);

  const submit = withFields<Name>(({ bufferMinutes, noticeHours, horizonDays, dailyCap }) => {
    const input = {
      weeklyHours,
      bufferMinutes: numberFrom(bufferMinutes, 'minutes'),
      noticeHours: numberFrom(noticeHours, 'hours'),
      horizonDays: numberFrom(horizonDays, 'days'),
      dailyCap: dailyCap.trim() ? numberFrom(dailyCap, 'sessions') : null,
    };
    save.mutate({ input }, { onSuccess: () => setEdited(false) });
  });
  const errorOn = (weekday: number): string | undefined =>
    save.error?.field?.startsWith(`weeklyHours.${weekday}`) ? save.error.message : undefined;
  const state = isEdited
    ? 'Not saved yet.'
    : save.isSuccess && 'Saved. Existing bookings stay as they are.';

  return (
    <form
      noValidate
      className="min-w-0 space-y-8 lg:row-span-2"
      onSubmit={submit}
      onChange={() => setEdited(true)}
    >
      <Section title="Weekly hours">
        <p className="text-muted mb-2 text-sm">A session starts and ends within them.</p>
        <WeeklyHours
          week={weeklyHours}
          errorOn={errorOn}
          onChange={(week) => {
            setWeeklyHours(week);
            setEdited(true);
          }}
        />
      </Section>
      <Section title="Rules">
        <div className="grid gap-5 sm:grid-cols-2">
          {Object.entries(NUMBERS).map(([name, [label, hint]]) => (
            <Field
              key={name}
              name={name}
              label={label}
              hint={hint}
              inputMode="numeric"
              autoComplete="off"
              defaultValue={rules[name as Name] ?? ''}
              error={errorAt(save, name)}
            />
          ))}
        </div>
      </Section>
      <div
        className={`bg-paper border-line bottom-[var(--bottom-bar,0px)] flex items-center gap-4 py-3 ${isEdited ? 'sticky border-t' : ''}`}
      >
        <Button type="submit" look="primary" className="shrink-0" busy={save.isPending}>
          Save hours and rules
        </Button>
        <p role="status" className={`text-sm ${save.error ? 'text-danger' : 'text-muted'}`}>
          {save.error ? `Not saved. ${save.error.message}` : state}
        </p>
      </div>
    </form>
  );
}
