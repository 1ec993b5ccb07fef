import * as fc from 'fast-check';
import { Temporal } from 'temporal-polyfill';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { AppError } from '../../shared/errors.ts';
import { DEFAULT_RULES, STARTS } from '../../shared/schedule.ts';
import { addDays, MINUTE } from '../../shared/time.ts';
import { driveMinutes } from '../../shared/travel.ts';
import { homeBase } from '../calendar/places.ts';
import { saveRules } from '../calendar/schedule.ts';
import { freeTimes, requestFor } from '../testing/bookings.ts';
import { testService } from '../testing/vitest.ts';
import { selectBookings } from './booking.ts';
import { cancelByClient, moveByClient } from './by-client.ts';
import { editBooking, enterBooking } from './by-owner.ts';
import { offerRainCheck } from './rain-check.ts';
import { requestBooking } from './request.ts';

const ALL_DAY = Array(7).fill([{ open: '00:00', close: '24:00' }]);

const rules = fc
  .record({
    weeklyHours: fc.constantFrom(DEFAULT_RULES.weeklyHours, ALL_DAY),
    bufferMinutes: fc.constantFrom(0, 30, 75),
    dailyCap: fc.constantFrom(null, null, 3),
  })
  .map((changes) => ({ ...DEFAULT_RULES, ...changes }));

const wish = fc.record({
  offset: fc.integer({ min: -1, max: 1 }),
  time: fc.constantFrom(...STARTS),
  serviceId: fc.constantFrom('portraits', 'events', 'branding'),
  town: fc.constantFrom('', '', 'Durham', 'Asheville', 'Wilmington'),
});

let visitors = 0;
const placed = ({ town }) => ({ location: 'Outdoors', town });
const request = (context, wanted) =>
  requestBooking(context, requestFor({ ...wanted, ...placed(wanted) }), `visitor ${++visitors}`);

/** Everything that a visitor, a client or the owner can do, short of an override. */
const ACTIONS = {
  request: (context, _, wanted) => request(context, wanted),
  enter: (context, _, wanted) =>
    enterBooking(context, requestFor({ ...wanted, ...placed(wanted) })),
  clientMoves: (context, { id }, { date, time }) => moveByClient(context, id, { date, time }),
  clientCancels: (context, { id }) => cancelByClient(context, id),
  ownerMoves: (context, { reference }, { date, time }) =>
    editBooking(context, reference, { date, time }),
  changeService: (context, { reference }, { serviceId }) =>
    editBooking(context, reference, { serviceId }),
  changePlace: (context, { reference }, wanted) =>
    editBooking(context, reference, { details: placed(wanted) }),
  setStatus: (context, { reference }, _, status) => editBooking(context, reference, { status }),
  rainCheck: (context, booking) => offerRainCheck(context, booking, ''),
};

const step = fc.record({
  action: fc.constantFrom('request', 'request', 'setStatus', ...Object.keys(ACTIONS)),
  target: fc.nat(),
  wanted: wish,
  status: fc.constantFrom('pending', 'confirmed', 'finished', 'canceled'),
});
const steps = fc.array(step, { minLength: 20, maxLength: 50 });

function succeeds(work) {
  try {
    work();
    return true;
  } catch (error) {
    if (error instanceof AppError) return false;
    throw error;
  }
}

function expectNoConflict(context, { bufferMinutes }) {
  const live = selectBookings(
    context,
    "WHERE status IN ('pending', 'confirmed') ORDER BY start_at",
  );
  const home = homeBase(context);
  live.forEach((first, index) => {
    const start = Temporal.ZonedDateTime.from(`${first.date}T${first.time}[America/New_York]`);
    expect([first.startAt, first.time]).toEqual([
      start.epochMilliseconds,
      start.toString().slice(11, 16),
    ]);
    for (const second of live.slice(index + 1)) {
      const apart = (second.startAt - first.startAt) / MINUTE;
      const drive = driveMinutes(first.place ?? home, second.place ?? home);
      expect(apart).toBeGreaterThan(90);
      expect(apart).toBeGreaterThanOrEqual(first.minutes + bufferMinutes + drive);
    }
  });
}

afterEach(vi.unstubAllEnvs);

describe.each([
  ['2027-11-07', 'UTC'],
  ['2028-03-12', 'America/Los_Angeles'],
  ['2027-11-07', 'Pacific/Kiritimati'],
  ['2028-03-12', 'Asia/Kathmandu'],
])('around the clock change of %s, on a server in %s', (clockChange, zone) => {
  const dated = ({ offset, ...wanted }) => ({ ...wanted, date: addDays(clockChange, offset) });

  async function start() {
    vi.stubEnv('TZ', zone);
    const service = await testService();
    service.context.db.connection.pragma('synchronous = OFF');
    return service;
  }

  function play(context, chosenRules, chosenSteps, afterStep = () => {}) {
    context.db.run('DELETE FROM bookings');
    saveRules(context, chosenRules);
    for (const { action, target, wanted, status } of chosenSteps) {
      const all = selectBookings(context, 'ORDER BY rowid');
      const act = ACTIONS[all.length > 0 ? action : 'request'];
      if (succeeds(() => act(context, all[target % all.length], dated(wanted), status)))
        afterStep();
    }
  }

  test('no sequence of actions leaves two live bookings in conflict', async () => {
    const { context } = await start();
    await fc.assert(
      fc.property(rules, steps, (chosenRules, chosenSteps) => {
        play(context, chosenRules, chosenSteps, () => expectNoConflict(context, chosenRules));
      }),
      { numRuns: 20 },
    );
  });

  test('every listed time can be booked, and no other', async () => {
    const service = await start();
    const { context } = service;
    function canBook(wanted) {
      context.db.connection.exec('BEGIN');
      const isBooked = succeeds(() => request(context, wanted));
      context.db.connection.exec('ROLLBACK');
      return isBooked;
    }
    await fc.assert(
      fc.asyncProperty(rules, steps, wish, async (chosenRules, chosenSteps, chosenWish) => {
        play(context, chosenRules, chosenSteps.slice(0, 12));
        const wanted = dated(chosenWish);
        const listed = await freeTimes(service, wanted.date, {
          service: wanted.serviceId,
          town: wanted.town,
        });
        expect(
          [...STARTS, '10:15', '16:45'].filter((time) => canBook({ ...wanted, time })),
        ).toEqual(listed);
      }),
      { numRuns: 12 },
    );
  });
});
