import { useEffect, useRef, type ReactNode } from 'react';
import { useRead } from '../../../api/queries.ts';
import { Button } from '../../../ui/button.tsx';
import { When } from '../bookings/when.tsx';
import { DeliveryPanel } from '../delivery/delivery-panel.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { PhotosPanel } from '../photos/photos-panel.tsx';

interface Props {
  reference: string;
  onClose: () => void;
}

/** One booking's upload tool and media manager. They wait for her name, so no shoot goes astray. */
export default function PhotoTools({ reference, onClose }: Props): ReactNode {
  const query = useRead('GET /api/admin/bookings/:reference', { params: { reference } });
  const panel = useRef<HTMLElement>(null);

  useEffect(() => {
    panel.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView();
  }, []);

  return (
    <section ref={panel} tabIndex={-1} aria-label={`Photos for ${reference}`} className="card">
      <Button look="quiet" className="float-right" onClick={onClose}>
        Close
      </Button>
      <Loaded query={query}>
        {({ booking }) => (
          <div className="space-y-6">
            <div>
              <h2 className="title wrap-anywhere">{booking.name}</h2>
              <p className="text-muted mt-1 text-sm">
                {booking.serviceName} · <When {...booking} />
              </p>
            </div>
            <DeliveryPanel reference={booking.reference} />
            <PhotosPanel reference={booking.reference} />
          </div>
        )}
      </Loaded>
    </section>
  );
}
