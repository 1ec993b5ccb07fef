import type { ReactNode } from 'react';
import { Page } from '../parts/section.tsx';

export default function DashboardPage(): ReactNode {
  return <Page title="Dashboard">{null}</Page>;
}
