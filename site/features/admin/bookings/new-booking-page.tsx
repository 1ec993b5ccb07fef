import type { ReactNode } from 'react';
import { Page } from '../parts/section.tsx';

export default function NewBookingPage(): ReactNode {
  return <Page title="New booking">{null}</Page>;
}
