import { useId, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Output } from '../../../../shared/api.ts';
import type { CalendarDay } from '../../../../shared/api/calendar.ts';
import { formatTime } from '../../../../shared/time.ts';
import { Button } from '../../../ui/button.tsx';
import { Select } from '../../../ui/field.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { StatusBadge } from '../../../ui/status-badge.tsx';
import { fullDate, hoursText, runsOf, timeSpan } from './day-words.ts';
import { SpecialDaysDialog } from './special-days-dialog.tsx';

interface Props {
  day: CalendarDay;
  calendar: Output<'GET /api/admin/calendar'>;
  onService: (id: string) => void;
}

export function DayPanel({ day, calendar, onService }: Props): ReactNode {
  const { today, services, serviceId } = calendar;
  const id = useId();
  const [isChanging, setChanging] = useState(false);
  const isComing = day.date >= today;
  const newBooking = `/admin/bookings/new?${new URLSearchParams({ date: day.date, service: serviceId ?? '' })}`;

  return (
    <section aria-labelledby={id} className="min-w-0 space-y-5 text-sm lg:pt-2">
      <div className="space-y-1">
        <h2 id={id} className="subtitle">
          {fullDate(day.date)}
        </h2>
        <p className="text-muted">{[hoursText(day.hours), day.note].filter(Boolean).join(' · ')}</p>
        {day.light && (
          <p className="text-amber flex items-center gap-1.5">
            <Icon name="sun" className="size-4" />
            Golden hour {formatTime(day.light.goldenHour)}, sunset {formatTime(day.light.sunset)}
          </p>
        )}
      </div>
      <Agenda day={day} />
      <div className="flex flex-wrap gap-2">
        <Link href={newBooking} className="button button-primary">
          Add a booking
        </Link>
        {isComing && <Button onClick={() => setChanging(true)}>Day off or other hours</Button>}
      </div>
      {isComing && day.times.length > 0 && (
        <div className="border-line space-y-1 border-t pt-4">
          <Select
            label="Start times for"
            value={serviceId ?? ''}
            onChange={(event) => onService(event.target.value)}
          >
            {services.map((service) => (
              <option key={service.id} value={service.id}>
                {service.name}
              </option>
            ))}
          </Select>
          <Starts day={day} newBooking={newBooking} />
        </div>
      )}
      {isChanging && <SpecialDaysDialog date={day.date} onClose={() => setChanging(false)} />}
    </section>
  );
}

function Agenda({ day: { bookings, busy } }: { day: CalendarDay }): ReactNode {
  if (bookings.length + busy.length === 0) return <p className="text-muted">Nothing is booked.</p>;
  return (
    <ul className="rows border-line border-y">
      {bookings.map(({ reference, name, status, time, serviceName, where }) => (
        <li key={reference} className="relative">
          <div className="flex items-start justify-between gap-3">
            <Link
              href={`/admin/bookings/${reference}`}
              className="link min-w-0 font-medium after:absolute after:inset-0"
            >
              {formatTime(time)} · {name}
            </Link>
            <StatusBadge status={status} />
          </div>
          <p className="text-muted mt-0.5">
            {serviceName} · {where}
          </p>
        </li>
      ))}
      {busy.map(({ label, from, to }, index) => (
        <li key={index} className="text-muted">
          {timeSpan(from, to)} · {label}
        </li>
      ))}
    </ul>
  );
}

/** What a visitor is offered, and for the rest, the reason that only the owner sees. */
function Starts({ day, newBooking }: { day: CalendarDay; newBooking: string }): ReactNode {
  return (
    <ul aria-label="Start times" className="rows">
      {runsOf(day).map(({ reason, times, times: [first = ''] }) => (
        <li key={first} className="relative">
          <p className="flex justify-between gap-3 tabular-nums">
            <span className={reason ? 'text-muted' : 'font-medium'}>
              {timeSpan(first, times.at(-1) ?? first)}
            </span>
            {!reason && (
              <Link
                href={`${newBooking}&time=${first}`}
                aria-label={`Free: book ${formatTime(first)}`}
                className="link after:absolute after:inset-0"
              >
                Free
              </Link>
            )}
          </p>
          {reason && <p className="mt-0.5">{reason}</p>}
        </li>
      ))}
    </ul>
  );
}
