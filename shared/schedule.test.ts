import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_RULES, whyUnavailable } from './schedule.ts';
import { MINUTE, minuteOfDay, timeOfDay } from './time.ts';
import { roadMiles, travelFee } from './travel.ts';

const MIDNIGHT = Date.parse('2027-11-13T05:00Z');
const RALEIGH = { lat: 35.78, lng: -78.64 };
const DURHAM = { lat: 35.99, lng: -78.9 };

function session(time, minutes = 60, place = null) {
  const start = MIDNIGHT + minuteOfDay(time) * MINUTE;
  return { time, start, end: start + minutes * MINUTE, place };
}

function rulesBroken(wanted, held, bufferMinutes = 30) {
  const day = {
    date: '2027-11-13',
    lastDate: '2028-11-13',
    rules: { ...DEFAULT_RULES, bufferMinutes },
    home: RALEIGH,
    hours: [{ open: '00:00', close: '24:00', ...session('00:00', 48 * 60) }],
    sessionCount: 1,
    held: [held],
    busy: [],
  };
  return whyUnavailable(day, wanted, 0).map(({ rule }) => rule);
}

test('starts 90 minutes apart conflict, and starts two hours apart do not', () => {
  const times = ['12:00', '12:30', '14:00', '15:30', '16:00'];
  expect(times.map((time) => rulesBroken(session(time, 30), session('14:00', 30)))).toEqual([
    [],
    ['session'],
    ['session'],
    ['session'],
    [],
  ]);
});

test('a long session holds its whole length and the buffer', () => {
  const event = session('10:00', 120);
  expect(rulesBroken(session('12:00'), event)).toEqual(['session']);
  expect(rulesBroken(session('12:30'), event)).toEqual([]);
  expect(rulesBroken(session('12:00'), event, 0)).toEqual([]);
});

test('the drive is kept clear on top of the buffer, and no place means her home base', () => {
  const event = session('10:00', 120);
  expect(rulesBroken(session('12:30', 60, DURHAM), event)).toEqual(['drive']);
  expect(rulesBroken(session('13:00', 60, DURHAM), event)).toEqual([]);
  expect(rulesBroken(session('12:30', 60, DURHAM), { ...event, place: DURHAM })).toEqual([]);
});

const point = fc.record({
  lat: fc.double({ min: 33, max: 37, noNaN: true }),
  lng: fc.double({ min: -85, max: -75, noNaN: true }),
});

test('whether two sessions conflict does not depend on which came first', async () => {
  const anySession = fc
    .tuple(fc.nat(47), fc.integer({ min: 5, max: 600 }), fc.option(point))
    .map(([slot, minutes, place]) => session(timeOfDay(slot * 30), minutes, place));
  await fc.assert(
    fc.property(anySession, anySession, fc.nat(240), (one, other, buffer) => {
      expect(rulesBroken(one, other, buffer)).toEqual(rulesBroken(other, one, buffer));
    }),
  );
});

const BANDS = [
  { upToMiles: 20, feeCents: 0 },
  { upToMiles: 40, feeCents: 1500 },
  { upToMiles: 60, feeCents: 2500 },
  { upToMiles: 80, feeCents: 4000 },
];

test('a band includes its last mile, and past the last band travel is a custom quote', () => {
  expect([0, 20, 21, 40, 41, 60, 61, 80, 81].map((miles) => travelFee(miles, BANDS))).toEqual([
    0,
    0,
    1500,
    1500,
    2500,
    2500,
    4000,
    4000,
    null,
  ]);
});

test('every distance falls in exactly one of the bands that visitors read', async () => {
  const published = [
    [0, 20, 0],
    [21, 40, 1500],
    [41, 60, 2500],
    [61, 80, 4000],
    [81, Infinity, null],
  ];
  await fc.assert(
    fc.property(point, (place) => {
      const miles = roadMiles(RALEIGH, place);
      const fees = published
        .filter(([from, to]) => from <= miles && miles <= to)
        .map((band) => band[2]);
      expect(fees).toEqual([travelFee(miles, BANDS)]);
    }),
    { numRuns: 1000 },
  );
});
