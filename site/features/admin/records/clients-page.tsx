import type { ReactNode } from 'react';
import { Page } from '../parts/section.tsx';

export default function ClientsPage(): ReactNode {
  return <Page title="Clients">{null}</Page>;
}
