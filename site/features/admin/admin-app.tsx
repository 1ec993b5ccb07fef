import { MutationCache, QueryCache, QueryClient, QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { AppError } from '../../../shared/errors.ts';
import { ErrorScreen } from '../../ui/error-screen.tsx';
import { LoginPage } from './sign-in/login-page.tsx';
import { SetupPage } from './sign-in/setup-page.tsx';
import { Workspace } from './workspace.tsx';

/** A sign-in that ended elsewhere is noticed at the next call, and leads back to the form. */
function onError(error: Error): void {
  if (error instanceof AppError && error.code === 'signed-out') {
    void queries.invalidateQueries({ queryKey: ['GET /api/admin/session'] });
  }
}

const queries = new QueryClient({
  queryCache: new QueryCache({ onError }),
  mutationCache: new MutationCache({ onError }),
  // Offline, a call fails and says so, rather than waiting in silence.
  defaultOptions: {
    queries: { retry: false, networkMode: 'always', refetchOnReconnect: true },
    mutations: { networkMode: 'always' },
  },
});

export function AdminApp(): ReactNode {
  return (
    <ErrorScreen>
      <QueryClientProvider client={queries}>
        <Switch>
          <Route path="/admin/login" component={LoginPage} />
          <Route path="/admin/setup" component={SetupPage} />
          <Route component={Workspace} />
        </Switch>
      </QueryClientProvider>
    </ErrorScreen>
  );
}
