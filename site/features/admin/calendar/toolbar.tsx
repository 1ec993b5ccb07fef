import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import type { Calendar } from './use-calendar.ts';

export function Toolbar({ calendar }: { calendar: Calendar }): ReactNode {
  const { view, title, show, step } = calendar;
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-1">
      <div className="flex grow items-center gap-1 sm:grow-0">
        <h2 aria-live="polite" className="subtitle grow sm:min-w-56">
          {title}
        </h2>
        <Button look="quiet" aria-label={`Previous ${view}`} onClick={() => step(-1)}>
          <Icon name="left" className="size-5" />
        </Button>
        <Button look="quiet" aria-label={`Next ${view}`} onClick={() => step(1)}>
          <Icon name="right" className="size-5" />
        </Button>
      </div>
      <div className="flex grow items-center justify-between gap-6">
        <Button
          look="quiet"
          className="max-sm:order-last"
          onClick={() => show({ date: undefined })}
        >
          Today
        </Button>
        <div role="group" aria-label="View" className="tabs">
          {(['month', 'week'] as const).map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={view === name}
              className="tab"
              onClick={() => show({ view: name })}
            >
              {name === 'month' ? 'Month' : 'Week'}
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}
