import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useRead } from '../../../api/queries.ts';
import { Loaded } from '../parts/loaded.tsx';
import { Page } from '../parts/section.tsx';
import { BookingFeed } from './booking-feed.tsx';
import { BusyFeeds } from './busy-feeds.tsx';
import { RulesForm } from './rules-form.tsx';
import { SpecialDaysList } from './special-days-list.tsx';

export default function HoursPage(): ReactNode {
  const schedule = useRead('GET /api/admin/schedule', {});
  const back = (
    <Link href="/admin/calendar" className="button">
      Back to the calendar
    </Link>
  );

  return (
    <Page title="Hours" actions={back}>
      <Loaded query={schedule}>
        {({ rules, specialDays }) => (
          <div className="grid items-start gap-x-16 gap-y-10 lg:grid-cols-2 lg:grid-rows-[auto_1fr]">
            <SpecialDaysList list={specialDays} />
            <RulesForm rules={rules} />
            <div className="min-w-0 space-y-10">
              <BusyFeeds />
              <BookingFeed />
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
