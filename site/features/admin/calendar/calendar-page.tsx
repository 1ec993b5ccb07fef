import type { ReactNode } from 'react';
import { Page } from '../parts/section.tsx';

export default function CalendarPage(): ReactNode {
  return <Page title="Calendar">{null}</Page>;
}
