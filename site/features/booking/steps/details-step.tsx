import { useState, type ChangeEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { countOf } from '../../../../shared/amounts.ts';
import type { Output } from '../../../../shared/api.ts';
import { LOCATIONS, MAX_LENGTH } from '../../../../shared/booking.ts';
import { formatMoney } from '../../../../shared/money.ts';
import { Field, TextArea } from '../../../ui/field.tsx';
import { STEP, type Wizard } from '../use-wizard.ts';
import { StepForm } from './step-form.tsx';
import { TimeAdvice } from './time-advice.tsx';

type Typed = 'name' | 'email' | 'phone' | 'town' | 'address' | 'instagram' | 'notes';

interface Binding {
  name: Typed;
  value: string;
  maxLength: number | undefined;
  error: string | undefined;
  onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => void;
}

function travelEstimate({ label, miles, feeCents }: Output<'GET /api/place'>): string {
  if (miles === null) return `Travel to ${label} is a custom quote.`;
  const distance = `${label} is about ${countOf(miles, 'mile')} away`;
  if (feeCents === null) return `${distance}, so travel is a custom quote.`;
  return `${distance}: ${feeCents ? `an estimated ${formatMoney(feeCents)} for travel` : 'no travel fee'}.`;
}

export function DetailsStep({ wizard }: { wizard: Wizard }): ReactNode {
  const { draft, problems, place, refusal, change } = wizard;
  const [hasTried, setTried] = useState(refusal !== undefined);
  const [isTypingTown, setTypingTown] = useState(false);
  const isMissing = [draft.name, draft.email, draft.phone].some((typed) => !typed.trim());

  function bind(name: Typed): Binding {
    // Half a town's name is no mistake, but a whole one is worth knowing about before Continue.
    const isShown = name === 'town' ? !isTypingTown : hasTried;
    return {
      name,
      value: draft[name],
      maxLength: name === 'email' ? undefined : MAX_LENGTH[name],
      error: isShown ? problems[name] : undefined,
      onChange: (event) => change({ [name]: event.target.value }),
    };
  }

  function submit(form: HTMLFormElement): void {
    if (wizard.furthest === STEP.review) return wizard.goTo(STEP.review);
    flushSync(() => {
      setTried(true);
      setTypingTown(false);
    });
    form.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }

  return (
    <StepForm
      wizard={wizard}
      title="A little about you"
      note={hasTried && isMissing && <span className="text-danger">Missing contact details</span>}
      onSubmit={submit}
    >
      <div className="grid gap-x-6 gap-y-5 sm:grid-cols-2">
        <Field label="Name" required autoComplete="name" autoCapitalize="words" {...bind('name')} />
        <Field label="Phone" required type="tel" autoComplete="tel" {...bind('phone')} />
        <Field
          label="Email"
          required
          // type="email" would rewrite an accented domain under her fingers.
          inputMode="email"
          autoComplete="email"
          autoCapitalize="none"
          spellCheck={false}
          hint="Your confirmation and private link go here."
          {...bind('email')}
        />
        <Field
          label="Instagram (optional)"
          autoCapitalize="none"
          autoComplete="off"
          spellCheck={false}
          {...bind('instagram')}
        />
        <fieldset className="min-w-0 sm:col-span-2">
          <legend className="mb-1.5 text-sm font-medium">Location</legend>
          <div className="flex flex-wrap gap-2">
            {LOCATIONS.map((location) => (
              <label key={location} className="chip">
                <input
                  type="radio"
                  name="location"
                  value={location}
                  checked={location === draft.location}
                  onChange={() => change({ location })}
                  className="absolute inset-0 size-full cursor-pointer opacity-0"
                />
                {location}
              </label>
            ))}
          </div>
        </fieldset>
        {draft.location !== 'Studio' && (
          <>
            <Field
              label="Town or ZIP (optional)"
              autoComplete="address-level2"
              hint={
                <span aria-live="polite" className={place.data && 'text-pine'}>
                  {place.data ? travelEstimate(place.data) : 'For an estimate of the travel fee.'}
                </span>
              }
              onInput={() => setTypingTown(true)}
              onBlur={() => setTypingTown(false)}
              {...bind('town')}
            />
            <Field
              label="Address or spot (optional)"
              autoComplete="street-address"
              {...bind('address')}
            />
          </>
        )}
        <TimeAdvice wizard={wizard} className="sm:col-span-2" />
        <TextArea
          label="Notes (optional)"
          hint="Who is coming, what the pictures are for, anything you have in mind."
          className="sm:col-span-2"
          {...bind('notes')}
        />
      </div>
    </StepForm>
  );
}
