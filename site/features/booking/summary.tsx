import type { ReactNode } from 'react';
import { formatWhen } from '../../../shared/time.ts';
import { Facts } from '../../ui/facts.tsx';
import { Picture } from '../../ui/picture.tsx';
import { placeIn } from './draft.ts';
import { STEP, type Wizard } from './use-wizard.ts';

export function whereIn({ draft, place, town }: Wizard): string {
  const parts = [draft.location, placeIn(draft).address, place.data?.label ?? town];
  return parts.filter(Boolean).join(', ');
}

/** Beside the steps on a wide screen. On a phone it follows them, and Review stands in for it. */
export function Summary({ wizard }: { wizard: Wizard }): ReactNode {
  const { draft, service, offer, step, furthest } = wizard;
  return (
    <section
      aria-label="Summary"
      className={`self-start lg:sticky lg:top-[calc(var(--header)+2rem)] ${step === STEP.review ? 'max-lg:hidden' : ''}`}
    >
      {service.picture && (
        <Picture
          key={service.id}
          picture={service.picture}
          sizes="36rem"

          className="mb-5 aspect-4/5 max-h-[56vh] w-full max-lg:hidden"
        />
      )}
      <Facts
        rows={[
          ['Service', `${service.name}, ${offer.data?.durationLabel ?? service.label}`],
          [
            'When',
            furthest > STEP.time ? (
              formatWhen(draft, draft.timeZone)
            ) : (
              <span className="text-muted">Not chosen yet</span>
            ),
          ],
          ['Location', whereIn(wizard)],
        ]}
      />
    </section>
  );
}
