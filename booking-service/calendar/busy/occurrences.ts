import ical, { type VFreebusy } from 'node-ical';
import { DAY } from '../../../shared/time.ts';
import { components, field, label } from './lines.ts';
import { daysInDoubt } from './days-in-doubt.ts';
import { seriesOccurrences, type Occurrence, type Window } from './series.ts';
import { zoneWriter } from './zones.ts';

/** Ends the UID of every invite and feed entry that this service writes. */
const OWN_SUFFIX = '@longleaf';
/** Exchange republishes an invite's UID in hexadecimal, inside one of its own. */
const OWN_SUFFIX_IN_HEX = Buffer.from(OWN_SUFFIX).toString('hex');

/** Each occurrence in a window, free and canceled ones too, or the title of an unreadable event and its days. */
export function* readOccurrences(
  calendar: string,
  window: Window,
): Generator<Occurrence | { unreadable: string }> {
  const text = calendar
    .replace(/\r\n?/g, '\n')
    .replace(/\n[ \t]/g, '')
    .replace(/.+/g, (line) => line.trimEnd())
    .replace(/^(?:(?:BEGIN|END):.*|[a-z-]+)/gim, (name) => name.toUpperCase());
  const year = new Date(window.to).getFullYear();
  const writeZones = zoneWriter(components(text, 'VTIMEZONE'), window.timeZone, year);
  const longAgo = new Date(window.from - 2 * DAY).toISOString().slice(0, 10).replaceAll('-', '');

  // Each series is parsed alone, so that one bad event cannot hide the rest.
  const series = Map.groupBy(components(text, 'VEVENT'), (event, at) => field(event, 'UID') || at);
  for (const [uid, events] of series) {
    if (isOwn(String(uid)) || events.every((event) => endedBefore(event, longAgo))) continue;
    try {
      yield* seriesOccurrences(events.map(writeZones).join('\n'), window);
    } catch {
      yield { unreadable: label(events.join('\n'), 'SUMMARY') };
      yield* daysInDoubt(events, window);
    }
  }
  yield* components(text, 'VFREEBUSY').flatMap((list) => listedPeriods(list, window));
}

export function calendarName(calendar: string): string {
  return label(calendar, 'X-WR-CALNAME');
}

function isOwn(uid: string): boolean {
  return uid.endsWith(OWN_SUFFIX) || uid.toLowerCase().endsWith(`${OWN_SUFFIX_IN_HEX}00`);
}

/** Most of a calendar is its past, which is not worth the cost of parsing. */
function endedBefore(event: string, day: string): boolean {
  const end = /^DTEND.*:(\d{8})/m.exec(event)?.[1];
  return end !== undefined && end < day && !/^(RRULE|RDATE)/m.test(event);
}

/** A calendar shared as "free/busy only" may list bare periods in place of events. */
function listedPeriods(text: string, { from, to }: Window): Occurrence[] {
  const [list] = Object.values(ical.sync.parseICS(text)) as [VFreebusy];
  return (list.freebusy ?? [])
    .map(({ start, end, type }) => ({
      start: Number(start),
      end: Number(end),
      title: '',
      status: null,
      isFree: type === 'FREE',
    }))
    .filter(({ start, end }) => start < to && end > from);
}
