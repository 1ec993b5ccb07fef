import ical, { type VEvent } from 'node-ical';
import { isTimeZone } from '../../../shared/time.ts';

/** The one kind of name for which node-ical consults a VTIMEZONE. */
const CUSTOM = 'Customized Time Zone';

const DATE_LINE = /^(DTSTART|DTEND|RECURRENCE-ID|EXDATE|RDATE)(;.*)?:([^:\n]*)$/gm;
const TZID = /;TZID=([^;]*)/i;

/**
 * Gives a function that writes a standard zone on every local time of an event. Left to itself,
 * node-ical repeats a floating time, or one in a zone that it does not know, an hour off after a
 * clock change, and lends it the zone of any other event in the file.
 */
export function zoneWriter(
  definitions: string[],
  studioZone: string,
  year: number,
): (event: string) => string {
  const known = new Map<string, string | undefined>();

  function standardZone(name: string): string {
    if (!known.has(name)) known.set(name, findZone(name, definitions, year));
    const zone = known.get(name);
    if (!zone) throw new Error(`Unknown zone: ${name}`);
    // A colon, as in "+07:00", would end the parameter.
    return zone.replace(':', '');
  }

  return (event) => {
    const ownZone = zoneNamedIn(/^DTSTART(;.*):/m.exec(event)?.[1] ?? '') ?? studioZone;
    return event.replace(DATE_LINE, (_line, name, parameters = '', given: string) => {
      const value = given.replace(/["\s]/g, '');
      const isLocal = /T\d{6}(?!Z)/.test(value);
      const zone = isLocal ? `;TZID=${standardZone(zoneNamedIn(parameters) ?? ownZone)}` : '';
      return `${name}${parameters.replace(TZID, '')}${zone}:${value}`;
    });
  };
}

function zoneNamedIn(parameters: string): string | undefined {
  return TZID.exec(parameters)?.[1]?.replace(/["\\]/g, '');
}

function findZone(name: string, definitions: string[], year: number): string | undefined {
  if (isTimeZone(name)) return name;
  // As in "/mozilla.org/20050126_1/America/New_York".
  const ending = name.split('/').slice(-2).join('/');
  if (isTimeZone(ending)) return ending;

  const definition = definitions.find(
    (text) => /^TZID:(.*)/m.exec(text)?.[1]?.replace(/["\\]/g, '') === name,
  );
  const byName = /^(Customized|tzone:|\(no TZ)/.test(name) ? undefined : askLibrary(name, '', year);
  // A fixed offset, read from a label such as "(UTC-05:00) …", knows no summer time.
  if (!definition || byName?.includes('/')) return byName;
  return askLibrary(CUSTOM, definition.replace(/^TZID:.*/m, `TZID:${CUSTOM}`), year);
}

function askLibrary(name: string, definition: string, year: number): string | undefined {
  const event = `BEGIN:VEVENT\nUID:probe\nDTSTART;TZID="${name}":${year}0101T120000\nEND:VEVENT`;
  const zone = (ical.sync.parseICS(`${definition}\n${event}`).probe as VEvent).start?.tz;
  return zone && isTimeZone(zone) ? zone : undefined;
}
