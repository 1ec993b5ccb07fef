import { useRef, type ReactNode } from 'react';
import { Link } from 'wouter';
import { Loaded } from '../parts/loaded.tsx';
import { Page } from '../parts/section.tsx';
import { DayPanel } from './day-panel.tsx';
import { Legend } from './marks.tsx';
import { MonthGrid } from './month-grid.tsx';
import { Toolbar } from './toolbar.tsx';
import { useCalendar } from './use-calendar.ts';
import { WeekGrid } from './week-grid.tsx';

export default function CalendarPage(): ReactNode {
  const calendar = useCalendar();
  const { view, date, query, show } = calendar;
  const Grid = view === 'week' ? WeekGrid : MonthGrid;
  const panelTop = useRef<HTMLDivElement>(null);

  /** On a phone the day's details lie under the grid, where a tap would otherwise seem to do nothing. */
  function choose(day: string): void {
    show({ date: day });
    panelTop.current?.scrollIntoView({ block: 'nearest' });
  }
  const hoursLink = (
    <Link href="/admin/calendar/hours" className="button">
      Hours and days off
    </Link>
  );

  return (
    <Page title="Calendar" actions={hoursLink}>
      <div className="grid gap-x-12 gap-y-8 lg:grid-cols-[minmax(0,1fr)_21rem]">
        <div className="min-w-0 space-y-4">
          <Toolbar calendar={calendar} />
          <Loaded query={query}>
            {({ days, today }) => (
              <div aria-busy={query.isPlaceholderData} className="aria-busy:opacity-60">
                <Grid days={days} today={today} chosen={date} onChoose={choose} />
                <Legend hasLight={view === 'week'} />
              </div>
            )}
          </Loaded>
        </div>
        <div className="min-w-0 max-lg:min-h-64">
          <div ref={panelTop} className="scroll-mb-44 lg:hidden" />
          {query.data?.days
            .filter((day) => day.date === date)
            .map((day) => (
              <DayPanel
                key={day.date}
                day={day}
                calendar={query.data}
                onService={(service) => show({ service })}
              />
            ))}
        </div>
      </div>
    </Page>
  );
}
