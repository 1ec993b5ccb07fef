import type { ReactNode } from 'react';
import { formatWhen } from '../../../shared/time.ts';
import { ErrorScreen } from '../../ui/error-screen.tsx';
import { Gallery } from './gallery.tsx';
import { KeyForm } from './key-form.tsx';
import { useVisit } from './use-visit.ts';
import { VisitDetails } from './visit-details.tsx';

const LOCKED = {
  eyebrow: 'Client gallery',
  title: 'Your photos are inside.',
  lede: 'Enter the access code from your email to see them, and to download the ones you love.',
  field: { label: 'Access code', type: 'password' },
  button: 'Open Gallery',
  wrongKey: 'Invalid access code. Double-check and try again.',
  problem: 'There was a problem checking your code. Please try again.',
};

function GalleryPage(): ReactNode {
  const visiting = useVisit();
  const { visit } = visiting;
  if (!visit) return <KeyForm visiting={visiting} wording={LOCKED} />;

  const { booking } = visit;
  return (
    <>
      <VisitDetails
        visit={visit}
        facts={[
          ['Reference', booking.reference],
          ['When', formatWhen(booking, booking.timeZone)],
          ['Package', booking.serviceName],
        ]}
        leaveLabel="Use a different code"
        onLeave={visiting.leave}
      />
      <Gallery visit={visit} zipNoun="images" whenEmpty="No images yet for this gallery." />
    </>
  );
}

export function ClientGallery(): ReactNode {
  return (
    <ErrorScreen>
      <GalleryPage />
    </ErrorScreen>
  );
}
