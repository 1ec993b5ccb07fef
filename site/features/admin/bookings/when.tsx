import { useState, type ReactNode } from 'react';
import { formatWhen, wallTimeAt, type WallTime } from '../../../../shared/time.ts';
import { useTimeZone } from '../session.ts';

/** The year is given when it is not this one. */
export function When({ date, time }: WallTime): ReactNode {
  const timeZone = useTimeZone();
  const [now] = useState(Date.now);
  const year = date.slice(0, 4);
  const when = formatWhen({ date, time }, timeZone);
  return wallTimeAt(now, timeZone).date.startsWith(year) ? when : when.replace(' ·', `, ${year} ·`);
}
