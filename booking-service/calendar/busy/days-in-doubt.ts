import { addDays } from '../../../shared/time.ts';
import { field } from './lines.ts';
import { seriesOccurrences, type Occurrence, type Window } from './series.ts';

const KEPT_LINES = /^(SUMMARY|STATUS|TRANSP|X-MICROSOFT-CDO-BUSYSTATUS)[;:].*/gm;

/** The whole days that an unreadable series names: losing a day's bookings beats a double booking. */
export function daysInDoubt(events: string[], window: Window): Occurrence[] {
  const seriesRule = field(events.join('\n'), 'RRULE');
  return events.flatMap((event) => {
    // A change to "this and all later" repeats from its own day, whichever weekday that is.
    const isOpenEnded = /^RECURRENCE-ID.*THISANDFUTURE/m.test(event);
    const rule = isOpenEnded ? seriesRule.replace(/;BY\w+=[^;]*/gi, '') : field(event, 'RRULE');
    const isByDays = /FREQ=(DAILY|WEEKLY|MONTHLY|YEARLY)/i.test(rule);
    const repeated = isByDays && readAsDays(event, window, [`RRULE:${rule}`]);
    return repeated || (readAsDays(event, window, []) ?? []);
  });
}

function readAsDays(event: string, window: Window, rule: string[]): Occurrence[] | undefined {
  const days = ['DTSTART', 'DTEND']
    .flatMap((name) => {
      const digits = new RegExp(`^${name}.*[:"](\\d{4})-?(\\d\\d)-?(\\d\\d)`, 'm').exec(event);
      return digits ? digits.slice(1).join('-') : [];
    })
    .sort();
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return undefined;
  try {
    const dates = [`DTSTART;VALUE=DATE:${first}`, `DTEND;VALUE=DATE:${addDays(last, 1)}`];
    const lines = [
      ...dates.map((line) => line.replaceAll('-', '')),
      ...rule,
      ...(event.match(KEPT_LINES) ?? []),
    ];
    return seriesOccurrences(
      ['BEGIN:VEVENT', 'UID:doubt', ...lines, 'END:VEVENT'].join('\n'),
      window,
    );
  } catch {
    return undefined;
  }
}
