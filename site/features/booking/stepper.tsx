import type { ReactNode } from 'react';

const STEPS = ['Service', 'Date & time', 'Details', 'Review'];

interface Props {
  step: number;
  /** The last step that what has been entered so far allows. */
  furthest: number;
  onStep: (step: number) => void;
}

export function Stepper({ step, furthest, onStep }: Props): ReactNode {
  return (
    <nav aria-label="Booking steps">
      <ol className="grid grid-cols-4 gap-2 md:gap-4">
        {STEPS.map((name, index) => (
          <li key={name}>
            <button
              type="button"
              disabled={index > furthest}
              aria-current={index === step ? 'step' : undefined}
              onClick={() => onStep(index)}
              className={`min-h-11 w-full border-t-2 py-2 text-left text-[0.8125rem] whitespace-nowrap transition-colors enabled:cursor-pointer md:text-sm ${
                index <= step ? 'border-pine' : 'border-line'
              } ${index === step ? 'font-medium' : 'text-muted'}`}
            >
              <span aria-hidden className="mr-2 font-serif max-sm:hidden">
                {index + 1}
              </span>
              {name}
            </button>
          </li>
        ))}
      </ol>
    </nav>
  );
}
