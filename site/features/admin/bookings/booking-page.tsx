import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { useLocation, useParams } from 'wouter';
import { whereOf } from '../../../../shared/booking.ts';
import { useRead } from '../../../api/queries.ts';
import { Loading } from '../../../ui/loading.tsx';
import { StatusBadge } from '../../../ui/status-badge.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Page } from '../parts/section.tsx';
import { tabNamed, Tabs } from '../parts/tabs.tsx';
import { useAddress } from '../parts/use-address.ts';
import { StatusActions } from './actions/status-actions.tsx';
import { Overview } from './booking/overview.tsx';
import { QuoteReminder } from './booking/quote-reminder.tsx';
import { When } from './when.tsx';

const TABS = { details: 'Details', photos: 'Photos', money: 'Money', mail: 'Mail' };

/** What other features show about a booking. Each is loaded when its tab is first opened. */
const PANELS: Record<keyof typeof TABS, ComponentType<{ reference: string }>[]> = {
  details: [],
  photos: [
    lazy(async () => ({ default: (await import('../delivery/delivery-panel.tsx')).DeliveryPanel })),
    lazy(async () => ({ default: (await import('../photos/photos-panel.tsx')).PhotosPanel })),
  ],
  money: [lazy(async () => ({ default: (await import('../money/money-panel.tsx')).MoneyPanel }))],
  mail: [lazy(async () => ({ default: (await import('../mail/message-list.tsx')).BookingMail }))],
};

export default function BookingPage(): ReactNode {
  const { reference } = useParams<{ reference: string }>();
  const query = useRead('GET /api/admin/bookings/:reference', { params: { reference } });
  const [, navigate] = useLocation();
  const [address, change] = useAddress();
  const tab = tabNamed(TABS, address.get('tab'));

  return (
    <Page title={query.data?.booking.name ?? 'Booking'}>
      <Loaded query={query}>
        {({ booking, keys, history }) => (
          <>
            <div className="-mt-3 flex flex-wrap items-end justify-between gap-x-8 gap-y-4 md:-mt-5">
              <div className="min-w-0 space-y-1">
                <p
                  aria-live="polite"
                  className="flex flex-wrap items-center gap-x-3 gap-y-1 text-lg"
                >
                  <When {...booking} /> <StatusBadge status={booking.status} />
                </p>
                <p className="text-muted text-sm wrap-anywhere">
                  {booking.reference} · {booking.serviceName} · {whereOf(booking)}
                </p>
              </div>
              <StatusActions
                booking={booking}
                onDeleted={() => navigate('/admin/bookings', { replace: true })}
              />
            </div>
            {tab === 'details' && (
              <QuoteReminder booking={booking} onOpen={() => change({ tab: 'money' })} />
            )}
            <Tabs
              label="This booking"
              tabs={TABS}
              current={tab}
              onChoose={(next) => change({ tab: next })}
            />
            <div className="-mt-3 space-y-6 *:first:border-t-0 *:first:pt-0 md:-mt-4 md:space-y-8">
              {tab === 'details' && <Overview booking={booking} keys={keys} history={history} />}
              <Suspense key={tab} fallback={<Loading />}>
                {PANELS[tab].map((Panel, index) => (
                  <Panel key={index} reference={booking.reference} />
                ))}
              </Suspense>
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}
