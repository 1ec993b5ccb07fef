import type { ReactNode } from 'react';
import { Page } from '../parts/section.tsx';

export default function StatusPage(): ReactNode {
  return <Page title="Status">{null}</Page>;
}
