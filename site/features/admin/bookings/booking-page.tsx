import type { ReactNode } from 'react';
import { Page } from '../parts/section.tsx';

export default function BookingPage(): ReactNode {
  return <Page title="Booking">{null}</Page>;
}
