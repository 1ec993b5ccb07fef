import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { addDays, wallTimeAt } from '../../../shared/time.ts';
import { calendar, event } from '../../testing/calendars.ts';
import { readOccurrences } from './occurrences.ts';

const timeZone = 'America/New_York';
vi.stubEnv('TZ', timeZone);
const window = { from: Date.parse('2027-10-01'), to: Date.parse('2028-01-01'), timeZone };

const wall = (instant) => Object.values(wallTimeAt(instant, timeZone)).join(' ').slice(5);
const read = (text) =>
  [...readOccurrences(text, window)]
    .map((found) =>
      found.unreadable ? `? ${found.unreadable}` : `${wall(found.start)} to ${wall(found.end)}`,
    )
    .sort();

const TWO_FRIDAYS = ['11-05 15:00 to 11-05 16:00', '11-12 15:00 to 11-12 16:00'];
const fridays = (zone) =>
  event('a', `DTSTART${zone}:20271105T150000`, 'DURATION:PT1H', 'RRULE:FREQ=WEEKLY;COUNT=2');

const zoneDefinition = (name, winter, summer) => [
  ...['BEGIN:VTIMEZONE', `TZID:${name}`],
  ...['BEGIN:STANDARD', 'DTSTART:16011104T020000', `TZOFFSETTO:${winter}`, 'END:STANDARD'],
  ...['BEGIN:DAYLIGHT', 'DTSTART:16010311T020000', `TZOFFSETTO:${summer}`, 'END:DAYLIGHT'],
  'END:VTIMEZONE',
];

test.each([
  '',
  ';TZID=America/New_York',
  ';TZID="US/Eastern"',
  ';TZID=Eastern Standard Time',
  ';TZID="(UTC-05:00) Eastern Time (US & Canada)"',
  ';TZID=/mozilla.org/20050126_1/America/New_York',
  ';TZID=Home',
])('a series in the zone %j keeps its hour when the clocks change', (zone) => {
  const zones = [
    zoneDefinition('Europe/Berlin', '+0100', '+0200'),
    zoneDefinition('Home', '-0500', '-0400'),
  ];
  expect(read(calendar(...zones, fridays(zone)))).toEqual(TWO_FRIDAYS);
});

test.each([
  ['bare line feeds', (text) => text.replaceAll('\r', '')],
  ['spaces at the ends of lines', (text) => text.replaceAll('\r', ' \r')],
  ['folded lines', (text) => text.replace(/.{12}/g, '$&\r\n ')],
  [
    'small letters',
    (text) => text.replace(/^(BEGIN.*|END.*|[A-Z]+)/gm, (name) => name.toLowerCase()),
  ],
])('a file with %s reads the same', (_form, rewrite) => {
  expect(read(rewrite(calendar(fridays(''))))).toEqual(TWO_FRIDAYS);
});

test('all-day events run from midnight to midnight, also on a day of 25 hours', () => {
  const yearly = event('a', 'DTSTART;VALUE=DATE:20101107', 'RRULE:FREQ=YEARLY');
  const trip = event('b', 'DTSTART;VALUE=DATE:20271106', 'DTEND;VALUE=DATE:20271109');
  expect(read(calendar(yearly, trip))).toEqual([
    '11-06 00:00 to 11-09 00:00',
    '11-07 00:00 to 11-08 00:00',
  ]);
});

test('added dates and periods count, and so does a first date that the rule does not give', () => {
  const lines = [
    'DTSTART:20271102T090000',
    'DTEND:20271102T100000',
    'RRULE:FREQ=WEEKLY;BYDAY=FR;UNTIL=20271106T000000Z',
  ];
  const added = [
    'RDATE:20271110T090000,20271111T090000',
    'RDATE;VALUE=PERIOD:20271120T170000Z/PT3H',
  ];
  expect(read(calendar(event('a', ...lines, ...added, 'EXDATE:20271111T090000')))).toEqual([
    '11-02 09:00 to 11-02 10:00',
    '11-05 09:00 to 11-05 10:00',
    '11-10 09:00 to 11-10 10:00',
    '11-20 12:00 to 11-20 15:00',
  ]);
});

test('a skipped date removes that evening, though it is the next day in UTC', () => {
  const lines = ['DTSTART:20271110T210000', 'DURATION:PT1H', 'RRULE:FREQ=DAILY;COUNT=2'];
  expect(read(calendar(event('a', ...lines, 'EXDATE;VALUE=DATE:20271111')))).toEqual([
    '11-10 21:00 to 11-10 22:00',
  ]);
});

test('every changed occurrence counts when its series is not in the file', () => {
  const changed = (day) =>
    event('a', `RECURRENCE-ID:${day}T090000`, `DTSTART:${day}T150000`, 'DURATION:PT1H');
  expect(read(calendar(changed('20271105'), changed('20271112')))).toEqual(TWO_FRIDAYS);
});

test('one day of an all-day series can become a timed event', () => {
  const series = event('a', 'DTSTART;VALUE=DATE:20271105', 'RRULE:FREQ=WEEKLY;COUNT=2');
  const changed = event(
    'a',
    'RECURRENCE-ID;VALUE=DATE:20271112',
    'DTSTART:20271112T150000',
    'DURATION:PT1H',
  );
  expect(read(calendar(series, changed))).toEqual(['11-05 00:00 to 11-06 00:00', TWO_FRIDAYS[1]]);
});

test('a list of busy periods counts like events', () => {
  const periods = 'FREEBUSY:20271105T190000Z/PT1H,20271112T200000Z/20271112T210000Z';
  expect(read(calendar(['BEGIN:VFREEBUSY', periods, 'END:VFREEBUSY']))).toEqual(TWO_FRIDAYS);
});

test('our own invites are passed over, also once Exchange has rewritten their UID', () => {
  const rewritten = `040000008200E000${Buffer.from('vCal-Uid\x01\0\0\0abc@longleaf\0').toString('hex').toUpperCase()}`;
  const own = ['abc@longleaf', rewritten].map((uid) => event(uid, 'DTSTART:20271105T150000Z'));
  expect(read(calendar(...own))).toEqual([]);
});

const wholeDays = (...days) => days.map((day) => `11-${day} 00:00 to 11-${day + 1} 00:00`);

test.each([
  [['DTSTART:next Friday'], []],
  [['DTSTART;TZID=Narnia:20271115T150000'], [15]],
  [
    ['DTSTART;TZID=Narnia:20271115T150000', 'RRULE:FREQ=WEEKLY;UNTIL=20271123T000000Z'],
    [15, 22],
  ],
  [['DTSTART:2027-11-15T15:00:00'], [15]],
  [['DTSTART:20271115T150000', 'DTEND:20271115T140000'], [15]],
  [['DTSTART:20271115T150000', 'RRULE:FREQ=FORTNIGHTLY'], [15]],
  [['DTSTART:20271115T150000', 'RRULE:FREQ=SECONDLY'], [15]],
])('an event with %j is named and closes its days, and the rest are read', (lines, days) => {
  const found = read(calendar(event('Odd', ...lines), fridays('')));
  expect(found).toEqual([...TWO_FRIDAYS, ...wholeDays(...days), '? Odd']);
});

test('a change to all later dates of a series closes both the old days and the new', () => {
  const rule = 'RRULE:FREQ=WEEKLY;BYDAY=WE;UNTIL=20271127T000000Z';
  const change = ['RECURRENCE-ID;RANGE=THISANDFUTURE:20271117T150000', 'DTSTART:20271118T150000'];
  const found = read(calendar(event('a', 'DTSTART:20271110T150000', rule), event('a', ...change)));
  expect(found).toEqual([...wholeDays(10, 17, 18, 24, 25), '? a']);
});

test('a daily series gives each of its days that is not skipped, at the same hour', async () => {
  const days = Array.from({ length: 12 }, (_, index) => addDays('2027-11-01', index));
  await fc.assert(
    fc.property(fc.integer({ min: 10, max: 23 }), fc.subarray(days), (hour, skipped) => {
      const at = (day) => `${day.replaceAll('-', '')}T${hour}0000`;
      const rule = [`DTSTART:${at(days[0])}`, 'DURATION:PT30M', 'RRULE:FREQ=DAILY;COUNT=12'];
      const text = calendar(event('a', ...rule, ...skipped.map((day) => `EXDATE:${at(day)}`)));
      const kept = days.filter((day) => !skipped.includes(day)).map((day) => day.slice(5));
      expect(read(text)).toEqual(kept.map((day) => `${day} ${hour}:00 to ${day} ${hour}:30`));
    }),
    { numRuns: 25 },
  );
});
