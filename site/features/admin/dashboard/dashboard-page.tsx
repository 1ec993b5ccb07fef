import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { SiteChecklist } from '../content/checklist.tsx';
import { Page } from '../parts/section.tsx';
import { StatusAdvice, StatusProblems } from '../status/status-reminders.tsx';
import { BookingReferences } from './booking-references.tsx';
import { SessionsAtHand } from './sessions-at-hand.tsx';
import { SignedIn } from './signed-in.tsx';
import { Stats } from './stats.tsx';
import { Today } from './today.tsx';
import { UpcomingBookings } from './upcoming-bookings.tsx';
import { YearChart } from './year-chart.tsx';

export default function DashboardPage(): ReactNode {
  return (
    <Page
      title="Today"
      actions={
        <Link href="/admin/bookings/new" className="button">
          New booking
        </Link>
      }
    >
      <SignedIn />
      <StatusProblems />
      <SessionsAtHand />
      <Today />
      <UpcomingBookings />
      <Stats />
      <SiteChecklist />
      <StatusAdvice />
      <BookingReferences />
      <YearChart />
    </Page>
  );
}
