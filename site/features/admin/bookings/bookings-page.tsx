import type { ReactNode } from 'react';
import { Page } from '../parts/section.tsx';

export default function BookingsPage(): ReactNode {
  return <Page title="Bookings">{null}</Page>;
}
