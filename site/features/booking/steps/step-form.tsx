import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { STEP, type Wizard } from '../use-wizard.ts';

interface Props {
  wizard: Wizard;
  title: string;
  /** Stands between the buttons: what is chosen, or what is missing. */
  note?: ReactNode;
  action?: string;
  busy?: boolean;
  onSubmit: (form: HTMLFormElement) => void;
  children: ReactNode;
}

/** One step: its heading, its fields, and a bar with Back and Continue. */
export function StepForm(props: Props): ReactNode {
  const { wizard, title, note, action = 'Continue', busy, onSubmit, children } = props;
  // Later on, a pinned bar would crowd the keyboard, or offer Submit before the price is in sight.
  const isPinned = wizard.step <= STEP.time;
  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(event.currentTarget);
      }}
    >
      <h2 tabIndex={-1} className="subtitle mt-5 mb-4 md:mt-8 md:mb-6 md:text-3xl">
        {title}
      </h2>
      {children}
      <div
        className={`bg-paper border-line bottom-0 z-10 mt-8 flex items-center gap-3 border-t py-3 max-lg:-mx-(--gutter) max-lg:px-(--gutter) ${isPinned ? 'sticky' : ''}`}
      >
        {wizard.step > 0 && (
          <Button look="quiet" className="-ml-2" onClick={() => wizard.goTo(wizard.step - 1)}>
            Back
          </Button>
        )}
        <p
          aria-live="polite"
          className="min-w-0 grow text-right text-[0.8125rem] leading-tight md:text-sm"
        >
          {note}
        </p>
        <Button type="submit" look="primary" busy={busy} className="shrink-0 md:px-8">
          {action}
        </Button>
      </div>
    </form>
  );
}
