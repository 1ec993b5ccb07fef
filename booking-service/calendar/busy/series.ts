// Runs in a process whose own zone is the studio's: node-ical makes each all-day value a local Date.
import ical, { type DateWithTimeZone, type VEvent } from 'node-ical';
import { DAY, MINUTE, wallTimeAt } from '../../../shared/time.ts';

export interface Window {
  from: number;
  to: number;
  timeZone: string;
}

export interface Occurrence {
  start: number;
  end: number;
  title: string;
  status: string | null;
  isFree: boolean;
}

interface Period {
  start: DateWithTimeZone;
  end?: Date | '';
}

type Event = VEvent & { freebusy?: Period[]; 'MICROSOFT-CDO-BUSYSTATUS'?: unknown };

/** What the VEVENTs of one UID put in a window. Throws if they cannot be read with certainty. */
export function seriesOccurrences(text: string, window: Window): Occurrence[] {
  if (/^RECURRENCE-ID.*THISANDFUTURE/m.test(text)) throw new Error('An open-ended change');

  // node-ical leaves RDATE as text, but reads the same lists of dates and periods under FREEBUSY.
  const [event] = Object.values(ical.sync.parseICS(text.replace(/^RDATE/gm, 'FREEBUSY'))) as [
    Event,
  ];
  if (!event.rrule && !event.recurrenceid && /^RRULE.*FREQ=/im.test(text)) {
    throw new Error('An invalid rule');
  }

  const regular = event.recurrenceid ? [] : periods(event, window);
  const changed = [...new Set(Object.values(event.recurrences ?? {}))] as Event[];
  return [
    ...regular.map((period) => occurrence(event, period)),
    ...changed.map((change) =>
      occurrence({ ...change, summary: change.summary ?? event.summary }, { start: change.start }),
    ),
  ].filter(({ start, end }) => start < window.to && end > window.from);
}

/** The first date, the rule's and the added ones, less those that were skipped or changed. */
function periods(event: Event, { from, to, timeZone }: Window): Period[] {
  const length = Number(event.end) - Number(event.start);
  const repeats = event.rrule?.between(
    new Date(from - length - 2 * DAY),
    new Date(to + 2 * DAY),
    true,
  );
  const all: Period[] = [
    ...[event.start, ...(repeats ?? [])].map((start) => ({ start })),
    ...(event.freebusy ?? []),
  ];

  const zone = event.start.tz ?? timeZone;
  const hasExceptions = Boolean(event.exdate ?? event.recurrences);
  function isException({ start }: Period): boolean {
    const day = wallTimeAt(start.getTime(), zone).date;
    const [skipped, changed] = [event.exdate?.[day], event.recurrences?.[day]?.recurrenceid];
    if (event.start.dateOnly) return Boolean(skipped ?? changed);
    const instant = start.toISOString();
    const isWholeDay = [skipped, changed].some((date) => (date as DateWithTimeZone)?.dateOnly);
    return isWholeDay || Boolean(event.exdate?.[instant] ?? event.recurrences?.[instant]);
  }

  const distinct = new Map(all.map((period) => [period.start.getTime(), period]));
  return [...distinct.values()].filter((period) => !hasExceptions || !isException(period));
}

function occurrence(event: Event, { start, end }: Period): Occurrence {
  const length = Number(event.end?.getTime()) - event.start.getTime();
  if (!(length >= 0)) throw new Error('It ends before it starts');

  // Days are counted on the calendar, since the day of a clock change has 23 or 25 hours.
  // An event with no length still holds the minute in which it starts.
  const usualEnd = event.start.dateOnly
    ? new Date(start).setDate(start.getDate() + Math.max(1, Math.round(length / DAY)))
    : start.getTime() + (length || MINUTE);
  const flags = [event.transparency, event['MICROSOFT-CDO-BUSYSTATUS']].map(keyword);
  return {
    start: start.getTime(),
    end: end ? end.getTime() : usualEnd,
    title: textOf(event.summary),
    status: keyword(event.status) || null,
    isFree: flags.includes('TRANSPARENT') || flags.includes('FREE'),
  };
}

function textOf(value: unknown): string {
  return String((value as { val?: string } | undefined)?.val ?? value ?? '').trim();
}

function keyword(value: unknown): string {
  return textOf(value).toUpperCase();
}
