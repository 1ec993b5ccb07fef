import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { Notice } from '../../../ui/notice.tsx';
import { Page } from '../parts/section.tsx';
import { ClientDetails } from './client-details.tsx';
import { ClientList } from './client-list.tsx';

export default function ClientsPage(): ReactNode {
  const [params, setParams] = useSearchParams();
  const [hasErased, setErased] = useState(false);
  const key = params.get('client');

  function onErased(): void {
    setErased(true);
    setParams({}, { replace: true });
  }

  if (key) return <ClientDetails clientKey={key} onErased={onErased} />;
  return (
    <Page title="Clients">
      {hasErased && (
        <Notice tone="good">The client’s details and photos are erased. The sums remain.</Notice>
      )}
      <ClientList onOpen={() => setErased(false)} />
    </Page>
  );
}
