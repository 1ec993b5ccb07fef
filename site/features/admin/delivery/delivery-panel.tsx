import { useState, type ReactNode } from 'react';
import type { Delivery } from '../../../../shared/api/galleries.ts';
import { visitAddress, type Stage } from '../../../../shared/gallery.ts';
import { SECOND } from '../../../../shared/time.ts';
import { useRead, useWrite } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Section } from '../parts/section.tsx';
import { WriteError } from '../parts/write-error.tsx';
import { ClientsPicks } from './clients-picks.tsx';
import { DeliverDialog } from './deliver-dialog.tsx';
import { GalleryStanding } from './gallery-standing.tsx';
import { GallerySettings } from './gallery-settings.tsx';
import { UnpickedProofs } from './unpicked-proofs.tsx';

const HIDE_QUESTION = 'Hide this gallery? Your client stops seeing the photos. Nothing is deleted.';

interface Props {
  reference: string;
  delivery: Delivery;
}

function Handover({ reference, delivery }: Props): ReactNode {
  const { stage, counts, unreadable } = delivery;
  const [sending, setSending] = useState<Stage>();
  const hide = useWrite('DELETE /api/admin/bookings/:reference/delivery');
  const isEmpty = counts.ready + counts.processing === 0;

  return (
    <div className="space-y-4">
      <GalleryStanding delivery={delivery} />
      {stage === 'final' && counts.passedOver > 0 && (
        <UnpickedProofs reference={reference} count={counts.passedOver} />
      )}
      {unreadable.length > 0 && (
        <Notice tone="bad" title="These could not be read for a download" className="wrap-anywhere">
          {unreadable.join(', ')}. Remove them and upload them again, or restore a backup.
        </Notice>
      )}
      <div className="flex flex-wrap items-center gap-x-6 gap-y-2 sm:gap-x-4">
        {stage !== 'final' && (
          <Button
            look="primary"
            className="max-sm:w-full max-sm:disabled:hidden"
            disabled={isEmpty}
            onClick={() => setSending('final')}
          >
            Deliver to client
          </Button>
        )}
        {!isEmpty && (
          <a
            className="button max-sm:w-full"
            href={`${visitAddress('/client-gallery', delivery.bookingId)}&preview`}
          >
            Preview as client
          </a>
        )}
        {!isEmpty && (
          <Button look="quiet" className="px-0" onClick={() => setSending(stage ?? 'proofing')}>
            {stage ? 'Email it again' : 'Send proofs first'}
          </Button>
        )}
        {stage && (
          <Button
            look="quiet"
            className="px-0"
            busy={hide.isPending}
            onClick={() => confirm(HIDE_QUESTION) && hide.mutate({ params: { reference } })}
          >
            Hide gallery
          </Button>
        )}
      </div>
      <WriteError write={hide} />
      <GallerySettings reference={reference} delivery={delivery} />
      {sending && (
        <DeliverDialog
          reference={reference}
          delivery={delivery}
          stage={sending}
          onClose={() => setSending(undefined)}
        />
      )}
    </div>
  );
}

export function DeliveryPanel({ reference }: { reference: string }): ReactNode {
  const query = useRead(
    'GET /api/admin/bookings/:reference/delivery',
    { params: { reference } },
    { refetchInterval: ({ state }) => (state.data?.counts.processing ? 2 * SECOND : false) },
  );
  return (
    <>
      <Section title="Delivery">
        <Loaded query={query}>
          {(delivery) => <Handover reference={reference} delivery={delivery} />}
        </Loaded>
      </Section>
      {query.data && query.data.marked.length > 0 && (
        <ClientsPicks reference={reference} delivery={query.data} />
      )}
    </>
  );
}
