import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { HOUR, MINUTE } from '../../shared/time.ts';
import { book, freeTimes, requestFor, setRules } from '../testing/bookings.ts';
import { calendar, event, startCalendarHost } from '../testing/calendars.ts';
import { testService } from '../testing/vitest.ts';

const DAY = '2027-11-13';

async function check(service, query) {
  const search = new URLSearchParams({ service: 'portraits', date: DAY, ...query });
  return (await service.visitor().get(`/api/check?${search}`)).body;
}

async function reasonFor(owner, time, date = DAY) {
  const { body } = await owner.get(`/api/admin/calendar?from=${date}&to=${date}`);
  return body.days[0].times.find((start) => start.time === time).reason;
}

test('an empty day offers each half hour at which the session fits within 09:30–21:30', async () => {
  const service = await testService();
  const portraits = await freeTimes(service, DAY);
  expect([portraits[0], portraits.at(-1), portraits.length]).toEqual(['09:30', '20:30', 23]);
  expect((await freeTimes(service, DAY, { service: 'events' })).at(-1)).toBe('19:30');
  expect((await check(service, { time: '20:30' })).available).toBe(true);
  expect((await check(service, { time: '20:30', service: 'events' })).reason).toBe(
    'Outside hours (09:30–21:30)',
  );
});

test('the list follows each booking, the clock, and a write by another process', async () => {
  const service = await testService();
  expect(await freeTimes(service, DAY)).toContain('14:00');
  await book(service, { date: DAY, time: '14:00' });
  expect((await freeTimes(service, DAY)).join()).toContain('12:00,16:00');

  const other = new Database(`${service.dataDir}/longleaf.db`);
  other.exec("UPDATE bookings SET status = 'canceled'").close();
  expect(await freeTimes(service, DAY)).toContain('14:00');

  await service.advance(90 * MINUTE - 1);
  expect((await freeTimes(service, '2027-11-01'))[0]).toBe('09:30');
  await service.advance(1);
  expect((await freeTimes(service, '2027-11-01'))[0]).toBe('10:00');
});

test('a range includes both its dates, and is 400 days long at most', async () => {
  const visitor = (await testService()).visitor();
  const ask = (range) => visitor.get(`/api/slots?service=portraits&${range}`);
  const { slots } = (await ask('from=2027-11-06&to=2027-11-08')).body;
  expect(slots).toHaveLength(3 * 23);
  expect(slots.at(-1)).toEqual({ date: '2027-11-08', time: '20:30' });

  expect((await ask('from=2027-11-01&to=2028-12-04')).status).toBe(200);
  expect((await ask('from=2027-11-01&to=2028-12-05')).body.error.message).toBe(
    'Please ask for 400 days at most.',
  );
  for (const range of [
    'from=2027-11-02&to=2027-11-01',
    'from=2027-02-30',
    'from=9999-12-31',
    'from=a&from=b',
  ]) {
    expect((await ask(range)).status).toBe(400);
  }
});

test('notice, horizon and the daily cap each close times, and say so', async () => {
  const service = await testService();
  const owner = await service.owner();
  await setRules(owner, { noticeHours: 26, horizonDays: 14, dailyCap: 1 });

  expect((await freeTimes(service, '2027-11-02'))[0]).toBe('10:30');
  expect((await check(service, { date: '2027-11-02', time: '10:00' })).reason).toBe(
    'Please pick a time more than 26 hours from now.',
  );
  expect(await freeTimes(service, '2027-11-15')).toHaveLength(23);
  expect((await check(service, { date: '2027-11-16', time: '10:00' })).reason).toBe(
    'Bookings are open through November 15, 2027.',
  );
  await book(service, { date: DAY, time: '10:00' });
  expect(await freeTimes(service, DAY)).toEqual([]);
  expect(await reasonFor(owner, '18:00')).toBe('Your daily cap of 1 is reached');
});

test('weekly hours may have a break, which no session crosses', async () => {
  const service = await testService();
  const split = [
    { open: '4:00 PM', close: '17:30' },
    { open: '8:00', close: '9:30' },
  ];
  await setRules(await service.owner(), { weeklyHours: [[], [], [], [], [], [], split] });
  expect(await freeTimes(service, DAY)).toEqual(['08:00', '08:30', '16:00', '16:30']);
  expect((await check(service, { time: '09:00' })).reason).toBe(
    'Outside hours (08:00–09:30, 16:00–17:30)',
  );
  expect((await check(service, { date: '2027-11-14', time: '16:00' })).reason).toBe(
    'No sessions are offered on that day.',
  );
});

test('rules that make no sense are refused by name, and the old ones hold', async () => {
  const service = await testService();
  const owner = await service.owner();
  const everyDay = (...spans) => ({
    weeklyHours: Array(7).fill(spans.map(([open, close]) => ({ open, close }))),
  });
  const five = [1, 3, 5, 7, 9].map((hour) => [`${hour}:00`, `${hour}:30`]);
  for (const [changes, message] of [
    [everyDay(['17:00', '09:00']), 'Closing time must come after opening time.'],
    [everyDay(['09:00', '13:00'], ['12:00', '15:00']), 'Those hours overlap'],
    [everyDay(...five), '4 sets of hours at most'],
    [{ bufferMinutes: 241 }, 'The buffer must be a whole number from 0 to 240.'],
    [{ noticeHours: 2161 }, 'Minimum notice must be a whole number from 0 to 2160.'],
    [{ horizonDays: 1096 }, 'The horizon must be a whole number from 1 to 1095.'],
    [{ dailyCap: 0 }, 'The daily cap must be a whole number from 1 to 24.'],
  ]) {
    await expect(setRules(owner, changes)).rejects.toThrow(message);
  }
  expect(await freeTimes(service, DAY)).toHaveLength(23);
});

test('days off close a range, newer one-off hours reopen a day in it, and bookings stay', async () => {
  const service = await testService();
  const owner = await service.owner();
  await book(service, { date: '2027-11-20' });
  const away = { firstDate: '2027-11-10', lastDate: '2027-12-20', note: 'Lisbon' };
  const { id } = (await owner.post('/api/admin/special-days', away)).body;
  await owner.post('/api/admin/special-days', {
    firstDate: DAY,
    hours: [{ open: '06:00', close: '07:30' }],
  });

  expect(await freeTimes(service, '2027-11-10')).toEqual([]);
  expect(await freeTimes(service, DAY)).toEqual(['06:00', '06:30']);
  const { specialDays } = (await owner.get('/api/admin/schedule')).body;
  expect(specialDays).toMatchObject([
    { ...away, bookings: 1 },
    { firstDate: DAY, bookings: 0 },
  ]);

  const month = (await service.visitor().get('/api/openings?service=portraits')).body;
  expect(month).toMatchObject({
    today: '2027-11-01',
    nextOpening: { date: '2027-12-21', time: '09:30' },
  });
  expect(month.days).toHaveLength(30);
  expect(
    JSON.stringify([month, await check(service, { date: '2027-11-10', time: '10:00' })]),
  ).not.toContain('Lisbon');

  await owner.delete(`/api/admin/special-days/${id}`);
  expect(await freeTimes(service, '2027-11-10')).toHaveLength(23);
  const backwards = await owner.post('/api/admin/special-days', {
    firstDate: DAY,
    lastDate: '2027-11-12',
  });
  expect(backwards.body.error.field).toBe('lastDate');
});

test('a taken time comes with the nearest free ones', async () => {
  const service = await testService();
  await book(service, { date: DAY, time: '14:00' });
  const { available, reason, nearest } = await check(service, { time: '14:00' });
  expect([available, reason]).toEqual([false, 'Conflicts with another session']);
  expect(nearest).toEqual(
    ['11:30', '12:00', '16:00', '16:30'].map((time) => ({ date: DAY, time })),
  );
});

test('the owner sees why a time is closed, and a visitor only that it is', async () => {
  const service = await testService({ env: { ALLOW_PRIVATE_CALENDARS: 'true' } });
  const owner = await service.owner();
  const host = await startCalendarHost(
    calendar(
      event('Dentist', 'DTSTART:20271113T150000Z', 'DTEND:20271113T160000Z'),
      event('Wedding', 'DTSTART;VALUE=DATE:20271107'),
    ),
  );
  onTestFinished(host.stop);
  await owner.post('/api/admin/busy-feeds', { url: host.url, name: 'Family' });
  const { reference } = await book(service, { date: DAY, time: '16:00' });

  expect((await freeTimes(service, DAY))[0]).toBe('11:30');
  expect(await reasonFor(owner, '10:30')).toBe('Busy in your calendar: Dentist (Family)');
  expect(await reasonFor(owner, '15:00')).toBe(
    `Conflicts with another session: Maya Okafor, 4:00 PM (${reference})`,
  );
  expect(await reasonFor(owner, '11:30')).toBeNull();

  const { days } = (await owner.get('/api/admin/calendar?from=2027-11-06&to=2027-11-08')).body;
  expect(days.map(({ busy }) => busy)).toEqual([
    [],
    [{ label: 'Wedding (Family)', from: '00:00', to: '24:00' }],
    [],
  ]);

  const ask = async (time) => {
    const { status, body } = await service.visitor().post('/api/bookings', requestFor({ time }));
    return { status, body };
  };
  expect(await ask('10:00')).toEqual(await ask('16:00'));
});

test('on the night the clocks go forward, the hour that never comes cannot be booked', async () => {
  const service = await testService();
  const owner = await service.owner();
  await setRules(owner, { weeklyHours: Array(7).fill([{ open: '00:00', close: '24:00' }]) });
  expect((await freeTimes(service, '2028-03-12')).slice(2, 6)).toEqual([
    '01:00',
    '01:30',
    '03:00',
    '03:30',
  ]);
  expect((await check(service, { date: '2028-03-12', time: '02:30' })).error.message).toBe(
    'Choose a valid date & time.',
  );

  const [saturday, sunday] = [
    await book(service, { date: '2028-03-11' }),
    await book(service, { date: '2028-03-12' }),
  ];
  expect(sunday.startAt - saturday.startAt).toBe(23 * HOUR);
});
