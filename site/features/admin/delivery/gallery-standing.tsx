import type { ReactNode } from 'react';
import { countOf } from '../../../../shared/amounts.ts';
import type { Delivery } from '../../../../shared/api/galleries.ts';
import { formatInstant } from '../../../../shared/time.ts';

const STATES = {
  preparing: ['Not delivered', 'badge badge-waiting'],
  proofing: ['Proofs sent', 'badge'],
  final: ['Delivered', 'badge badge-good'],
  closed: ['Closed', 'badge'],
};

export function whenOf(instant: number | null, { timeZone }: Delivery): string {
  return instant === null ? 'Not yet' : formatInstant(instant, timeZone);
}

function summaryOf({ state, counts }: Delivery): string {
  const photos = countOf(counts.ready, 'photo');
  if (state === 'closed')
    return 'Its last day has passed. Move or clear that day to open it again.';
  if (state === 'proofing')
    return `Your client sees ${photos} with a watermark, and cannot download.`;
  if (state === 'final') return `Your client sees ${photos}, and any that you add.`;
  if (counts.ready + counts.processing === 0) return 'Add photos below, then deliver them here.';
  return `${photos} ready. Nobody else can see them yet.`;
}

export function GalleryStanding({ delivery }: { delivery: Delivery }): ReactNode {
  const { state, stage } = delivery;
  const [label, look] = STATES[state];
  return (
    <div role="status" className="space-y-3 text-sm">
      <p>
        <span className={`${look} mr-2`}>{label}</span> {summaryOf(delivery)}{' '}
        {delivery.areDownloadsHeld && 'Full-size downloads are held until the balance is paid.'}
      </p>
      {stage && (
        <dl className="facts">
          <dt>Sent</dt>
          <dd>{whenOf(delivery.deliveredAt, delivery)}</dd>
          <dt>First opened</dt>
          <dd>{whenOf(delivery.openedAt, delivery)}</dd>
          {stage === 'final' && (
            <>
              <dt>Downloaded</dt>
              <dd>{whenOf(delivery.downloadedAt, delivery)}</dd>
            </>
          )}
        </dl>
      )}
    </div>
  );
}
