import type { ReactNode } from 'react';
import { Page } from '../parts/section.tsx';

export default function HoursPage(): ReactNode {
  return <Page title="Hours">{null}</Page>;
}
