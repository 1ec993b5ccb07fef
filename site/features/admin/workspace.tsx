import { lazy, Suspense, type ReactNode } from 'react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { ErrorScreen } from '../../ui/error-screen.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Empty } from '../../ui/notice.tsx';
import { Navigation } from './navigation.tsx';
import { Loaded } from './parts/loaded.tsx';
import { Page } from './parts/section.tsx';
import { UploadsElsewhere } from './photos/uploads/uploads-elsewhere.tsx';
import { useSession } from './session.ts';

const PAGES = {
  '/admin': lazy(() => import('./dashboard/dashboard-page.tsx')),
  '/admin/bookings': lazy(() => import('./bookings/bookings-page.tsx')),
  '/admin/bookings/new': lazy(() => import('./bookings/new-booking-page.tsx')),
  '/admin/bookings/:reference': lazy(() => import('./bookings/booking-page.tsx')),
  '/admin/calendar': lazy(() => import('./calendar/calendar-page.tsx')),
  '/admin/calendar/hours': lazy(() => import('./calendar/hours-page.tsx')),
  '/admin/site/:part?': lazy(() => import('./content/site-page.tsx')),
  '/admin/mail': lazy(() => import('./mail/inbox-page.tsx')),
  '/admin/clients': lazy(() => import('./clients/clients-page.tsx')),
  '/admin/settings': lazy(() => import('./settings/settings-page.tsx')),
  '/admin/status': lazy(() => import('./status/status-page.tsx')),
};

/** Everything behind the sign-in. */
export function Workspace(): ReactNode {
  const session = useSession();
  const [path] = useLocation();

  if (session.isPending) {
    return (
      <p role="status" className="page text-muted min-h-svh py-16">
        Checking access…
      </p>
    );
  }
  if (session.data?.email === null) {
    return (
      <Redirect replace to={`/admin/login?next=${encodeURIComponent(path + location.search)}`} />
    );
  }
  return (
    <div className="page min-h-svh pb-24">
      <Loaded query={session}>
        {() => (
          <>
            <Navigation />
            <UploadsElsewhere />
            {/* A screen that cannot load, as when offline, leaves the way back and the uploads in sight. */}
            <ErrorScreen key={path}>
              <Suspense fallback={<Loading />}>
                <Switch>
                  {Object.entries(PAGES).map(([pattern, Screen]) => (
                    <Route key={pattern} path={pattern}>
                      <Screen />
                    </Route>
                  ))}
                  <Route>
                    <Page title="404">
                      <Empty>No route matches this address.</Empty>
                    </Page>
                  </Route>
                </Switch>
              </Suspense>
            </ErrorScreen>
          </>
        )}
      </Loaded>
    </div>
  );
}
