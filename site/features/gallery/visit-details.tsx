import type { ReactNode } from 'react';
import type { Visit } from '../../../shared/api/galleries.ts';
import { useAction } from '../../api/use-action.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { headingOf } from './opening/cover.ts';

interface Props {
  visit: Visit;
  facts: [label: string, value: ReactNode][];
  leaveLabel: string;
  onLeave: () => Promise<void>;
  /** Buttons that stand beside the one to leave. */
  children?: ReactNode;
}

/** Whose visit it is, and the way out. With no cover above it, it carries the heading too. */
export function VisitDetails({ visit, facts, leaveLabel, onLeave, children }: Props): ReactNode {
  const leaving = useAction(onLeave);
  const isPreview = visit.level === 'owner';
  return (
    <div id="booking" className="page space-y-4 pt-6 md:pt-10">
      {!visit.gallery.cover && (
        <h1 tabIndex={-1} className="headline pt-4 pb-2 wrap-anywhere md:pt-8 md:pb-6">
          {headingOf(visit)}
        </h1>
      )}
      <div className="border-line flex flex-wrap items-center justify-between gap-x-10 gap-y-3 border-b pb-4 md:pb-6">
        <dl className="grid grid-cols-[auto_auto] gap-x-4 gap-y-3 text-sm max-sm:w-full sm:flex sm:gap-x-10 md:gap-x-12">
          {facts.map(([label, value]) => (
            <div key={label}>
              <dt className="eyebrow mb-1">{label}</dt>
              <dd className="leading-6 text-balance">{value}</dd>
            </div>
          ))}
        </dl>
        <div className="flex flex-wrap items-center gap-x-4">
          {children}
          {isPreview ? (
            <a className="button" href={`/admin/bookings/${visit.booking.reference}?tab=photos`}>
              Close preview
            </a>
          ) : (
            <Button
              look="quiet"
              className="first:-ml-2"
              busy={leaving.isBusy}
              onClick={() => leaving.run()}
            >
              {leaveLabel}
            </Button>
          )}
        </div>
      </div>
      {leaving.error && <Notice tone="bad">{leaving.error.message}</Notice>}
    </div>
  );
}
