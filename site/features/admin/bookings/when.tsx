import { useState, type ReactNode } from 'react';
import { formatWhen, wallTimeAt, type WallTime } from '../../../../shared/time.ts';
import { useTimeZone } from '../session.ts';

/** The year is given when it is not this one. */
export function When({ date, time }: WallTime): ReactNode {
  const timeZone = useTimeZone();
  const [now] = useState(Date.now);
  const year = date.slice(0, 4);
  const isThisYear = wallTimeAt(now, timeZone).date.startsWith(year);
  const [day, hour] = formatWhen({ date, time }, timeZone).split(' · ');
  return (
    <span>
      <span className="whitespace-nowrap">{isThisYear ? day : `${day}, ${year}`} ·</span>{' '}
      <span className="whitespace-nowrap">{hour}</span>
    </span>
  );
}
