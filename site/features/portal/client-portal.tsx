import { useEffect, useState, type ReactNode } from 'react';
import type { Visit } from '../../../shared/api/galleries.ts';
import { formatWhen } from '../../../shared/time.ts';
import { useAnswer } from '../../api/use-answer.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorScreen } from '../../ui/error-screen.tsx';
import { LoadFailure, Loading } from '../../ui/loading.tsx';
import { StatusBadge } from '../../ui/status-badge.tsx';
import { Gallery } from '../gallery/gallery.tsx';
import { KeyForm } from '../gallery/key-form.tsx';
import { fromAddress } from '../gallery/opening/whereabouts.ts';
import { SendMyLink } from '../gallery/send-my-link.tsx';
import { useVisit, type Visiting } from '../gallery/use-visit.ts';
import { VisitDetails } from '../gallery/visit-details.tsx';

const LOCKED = {
  eyebrow: 'Client portal',
  title: 'Your session, all in one place.',
  lede: 'Enter the reference from your confirmation to see your booking and, when they are ready, your photos.',
  field: { label: 'Booking reference', type: 'text', placeholder: 'e.g. 7KQ2MX' },
  button: 'Open Portal',
  wrongKey: 'Invalid reference code. Double-check and try again.',
  problem: 'There was a problem opening your portal. Please try again.',
};

/** Money and changes need the private link, so a reference is told how to get it. */
function BookingSide({ visit, onChange }: { visit: Visit; onChange: () => void }): ReactNode {
  const isClient = visit.level === 'client';
  const side = useAnswer(isClient || null, () => import('./clients-side.tsx'));
  if (!isClient) {
    return (
      <div>
        <h2 className="subtitle">Payments and changes</h2>
        <p className="text-muted mt-3 mb-1 max-w-prose">
          To pay, move or cancel your session, or to pick favorites, open the private link in your
          email.
        </p>
        <SendMyLink />
      </div>
    );
  }
  if (side.error)
    return (
      <LoadFailure onRetry={() => location.reload()}>
        This could not be loaded. Check your connection.
      </LoadFailure>
    );
  if (!side.data) return <Loading className="h-56" />;
  return <side.data.ClientsSide visit={visit} onChange={onChange} />;
}

function isBookingInAddress(): boolean {
  return fromAddress('show') === 'booking' || location.hash === '#booking';
}

function OpenPortal({ visit, visiting }: { visit: Visit; visiting: Visiting }): ReactNode {
  const { booking, gallery } = visit;
  const [isAskedFor, setAskedFor] = useState(isBookingInAddress);
  const hasPhotos = gallery.cover !== null;

  useEffect(() => {
    const follow = (): void => void (location.hash === '#booking' && setAskedFor(true));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  useEffect(() => {
    if (isAskedFor && hasPhotos) document.getElementById('booking')?.scrollIntoView();
  }, [isAskedFor, hasPhotos]);

  function toggle(): void {
    setAskedFor(!isAskedFor);
    // A payment made meanwhile may have released the full-size downloads.
    visiting.refresh();
  }

  return (
    <>
      <VisitDetails
        visit={visit}
        facts={[
          ['Reference', booking.reference],
          ['Package', `${booking.serviceName} · ${booking.durationLabel}`],
          ['When', formatWhen(booking, booking.timeZone)],
          ['Status', <StatusBadge status={booking.status} />],
        ]}
        leaveLabel="Sign out"
        onLeave={visiting.leave}
      >
        {hasPhotos && (
          <Button aria-expanded={isAskedFor} onClick={toggle}>
            Booking &amp; payments
          </Button>
        )}
      </VisitDetails>
      {(isAskedFor || !hasPhotos) && (
        <div className="page">
          <div className="border-line border-b py-10 md:py-14">
            <BookingSide visit={visit} onChange={visiting.refresh} />
          </div>
        </div>
      )}
      <Gallery visit={visit} zipNoun="photos" whenEmpty="No images yet for this booking." />
    </>
  );
}

function PortalPage(): ReactNode {
  const visiting = useVisit();
  const { visit } = visiting;
  return visit ? (
    <OpenPortal visit={visit} visiting={visiting} />
  ) : (
    <KeyForm visiting={visiting} wording={LOCKED} />
  );
}

export function ClientPortal(): ReactNode {
  return (
    <ErrorScreen>
      <PortalPage />
    </ErrorScreen>
  );
}
