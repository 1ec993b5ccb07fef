import type { ReactNode } from 'react';
import { Page } from '../parts/section.tsx';

export default function SitePage(): ReactNode {
  return <Page title="Site">{null}</Page>;
}
