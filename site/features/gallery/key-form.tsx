import { useEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import type { AppError } from '../../../shared/errors.ts';
import { useAction } from '../../api/use-action.ts';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/field.tsx';
import { SendMyLink } from './send-my-link.tsx';
import type { Visiting } from './use-visit.ts';

interface Wording {
  eyebrow: string;
  title: string;
  lede: string;
  field: Pick<ComponentProps<typeof Field>, 'label' | 'type' | 'placeholder'>;
  button: string;
  wrongKey: string;
  problem: string;
}

function messageFor(error: AppError, wording: Wording): string {
  if (error.code === 'wrong-key') return wording.wrongKey;
  const isOurs = ['offline', 'unexpected', 'unavailable', 'disk-full'].includes(error.code);
  return isOurs ? wording.problem : error.message;
}

/** The locked state of the gallery and of the portal. */
export function KeyForm({
  visiting,
  wording,
}: {
  visiting: Visiting;
  wording: Wording;
}): ReactNode {
  const { error, code: tried } = visiting;
  const codeField = useRef<HTMLInputElement>(null);
  const [isEmpty, setEmpty] = useState(true);
  const [needsEmail, setNeedsEmail] = useState(false);
  const opening = useAction(visiting.open);
  const isEmailError = error?.code === 'email-required';
  if (isEmailError && !needsEmail) setNeedsEmail(true);

  // The field is left uncontrolled, so that what was typed before React loaded is kept.
  useEffect(() => {
    const field = codeField.current;
    if (field && tried) field.value ||= tried;
    setEmpty(!field?.value);
  }, [tried]);

  return (
    <div className="page grid gap-x-20 gap-y-10 py-12 md:py-20 lg:grid-cols-2 lg:py-28">
      <div>
        <p className="eyebrow">{wording.eyebrow}</p>
        <h1 tabIndex={-1} className="display mt-4">
          {wording.title}
        </h1>
        <p className="lede mt-6">{wording.lede}</p>
      </div>
      <div className="max-w-md space-y-6 lg:pt-10">
        <form
          noValidate
          className="space-y-5"
          onSubmit={(event) => {
            event.preventDefault();
            const email = new FormData(event.currentTarget).get('email')?.toString();
            void opening.run(codeField.current?.value ?? '', email);
          }}
        >
          <Field
            {...wording.field}
            ref={codeField}
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            enterKeyHint="go"
            error={error && !isEmailError ? messageFor(error, wording) : undefined}
            onChange={(event) => setEmpty(!event.target.value)}
          />
          {needsEmail && (
            <Field
              label="Email"
              name="email"
              type="email"
              autoComplete="email"
              autoFocus
              error={isEmailError ? error.message : undefined}
            />
          )}
          <Button
            type="submit"
            look="primary"
            className="button-large max-sm:w-full"
            disabled={isEmpty}
            busy={opening.isBusy}
          >
            {wording.button}
          </Button>
        </form>
        <SendMyLink />
      </div>
    </div>
  );
}
