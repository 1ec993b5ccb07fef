import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY, wallTimeAt } from '../../../shared/time.ts';
import { setRules } from '../../testing/bookings.ts';
import { calendar, event, startCalendarHost } from '../../testing/calendars.ts';
import { outbox } from '../../testing/mail.ts';
import { START } from '../../testing/service.ts';
import { testService } from '../../testing/vitest.ts';
import { busyBetween, feedProblems } from './busy-times.ts';
import { IMPORT_EVERY } from './feature.ts';
import { MAX_FEEDS } from './feeds.ts';
import { PATIENCE } from './import.ts';

const FEEDS = '/api/admin/busy-feeds';
const EASTERN = 'TZID=America/New_York';
const dentist = event('Dentist', 'DTSTART:20271110T150000Z', 'DTEND:20271110T160000Z');

async function withCalendar(answer, env = { ALLOW_PRIVATE_CALENDARS: 'true' }) {
  const [service, host] = await Promise.all([testService({ env }), startCalendarHost(answer)]);
  onTestFinished(() => host.stop());
  const owner = await service.owner();
  const added = await owner.post(FEEDS, { url: host.url.replace('http', 'webcal'), name: 'Home' });
  const wall = (instant) => Object.values(wallTimeAt(instant, 'America/New_York')).join(' ');
  const busy = () =>
    busyBetween(service.context, START, START + 60 * DAY).map(
      ({ start, end, label }) => `${wall(start)} to ${wall(end)} ${label}`,
    );
  const slots = async (date) => {
    const { body } = await service
      .visitor()
      .get(`/api/slots?service=portraits&from=${date}&to=${date}`);
    expect(JSON.stringify(body)).not.toMatch(/Home|Class|Away/);
    return body.slots.map(({ time }) => time);
  };
  return { service, host, owner, added, busy, slots };
}

test('Fridays at 15:00 block across a clock change, one skipped and one moved, in any server zone', async () => {
  vi.stubEnv('TZ', 'Asia/Tokyo');
  onTestFinished(() => vi.unstubAllEnvs());
  const { added, busy, slots } = await withCalendar(
    calendar(
      event(
        'Class',
        `DTSTART;${EASTERN}:20271105T150000`,
        'DURATION:PT1H',
        'RRULE:FREQ=WEEKLY;COUNT=4',
        `EXDATE;${EASTERN}:20271119T150000`,
      ),
      event(
        'Class',
        `RECURRENCE-ID;${EASTERN}:20271126T150000`,
        'DTSTART:20271127T110000',
        'DURATION:PT1H',
      ),
    ),
  );
  expect(added.status).toBe(201);
  expect(busy()).toEqual([
    '2027-11-05 15:00 to 2027-11-05 16:00 Class (Home)',
    '2027-11-12 15:00 to 2027-11-12 16:00 Class (Home)',
    '2027-11-27 11:00 to 2027-11-27 12:00 Class (Home)',
  ]);
  expect(await slots('2027-11-12')).not.toContain('15:00');
  expect(await slots('2027-11-19')).toContain('15:00');
});

test('an all-day busy event closes its day; a free or canceled one does not', async () => {
  const { busy, slots } = await withCalendar(
    calendar(
      event('Away', 'DTSTART;VALUE=DATE:20271110'),
      event('Birthday', 'DTSTART;VALUE=DATE:20271111', 'TRANSP:TRANSPARENT'),
      event('Off', 'DTSTART;VALUE=DATE:20271111', 'STATUS:CANCELLED'),
    ),
  );
  expect(busy()).toEqual(['2027-11-10 00:00 to 2027-11-11 00:00 Away (Home)']);
  expect(await slots('2027-11-10')).toEqual([]);
  expect(await slots('2027-11-11')).toContain('09:30');
});

test('the buffer is kept around her own events, but never spills over from an all-day one', async () => {
  const lunch = event('Lunch', 'DTSTART:20271110T130000', 'DTEND:20271110T140000');
  const { owner, slots } = await withCalendar(
    calendar(lunch, event('Away', 'DTSTART;VALUE=DATE:20271112')),
  );
  expect((await slots('2027-11-10')).join()).toContain('11:30,14:30');

  await setRules(owner, { bufferMinutes: 240 });
  expect(await slots('2027-11-11')).toContain('20:30');
});

test('an unreadable event closes its day, unless it is marked free', async () => {
  const odd = (day, ...more) => event(day, `DTSTART;TZID=Narnia:202711${day}T150000`, ...more);
  const { slots } = await withCalendar(calendar(odd('10'), odd('11', 'TRANSP:TRANSPARENT')));
  expect(await slots('2027-11-10')).toEqual([]);
  expect(await slots('2027-11-11')).toContain('15:00');
});

test('a long absence that began before the days asked about still blocks them', async () => {
  const leave = event('Away', 'DTSTART;VALUE=DATE:20270101', 'DTEND;VALUE=DATE:20271201');
  const { slots } = await withCalendar(calendar(leave));
  expect(await slots('2027-11-30')).toEqual([]);
});

test('changes arrive by themselves, and removing a calendar frees its time', async () => {
  const { service, host, owner, busy } = await withCalendar(calendar());
  await service.settle();
  host.answer = calendar(dentist);
  await service.advance(IMPORT_EVERY);
  const { body } = await owner.get(FEEDS);
  expect(body.feeds).toMatchObject([{ name: 'Home', upcoming: 1, problem: null }]);
  expect(JSON.stringify(body)).not.toContain('5ecret');

  await owner.delete(`${FEEDS}/${body.feeds[0].id}`);
  expect(busy()).toEqual([]);
});

test.each([
  ['a sign-in page', '<!doctype html><title>Sign in</title>', /sign-in page/],
  ['nothing', '', /did not give a calendar/],
  ['half a calendar', calendar(dentist).slice(0, 60), /cut short/],
  ['a dropped connection', (response) => response.destroy(), /could not be reached/],
])(
  'when the answer is %s, the last good copy holds and she is told once',
  async (_what, answer, reason) => {
    const { service, host, busy } = await withCalendar(calendar(dentist));
    await service.settle();
    host.answer = answer;
    await service.advance(IMPORT_EVERY);
    expect(feedProblems(service.context)).toMatchObject([
      { problem: expect.stringMatching(reason) },
    ]);
    expect(await outbox(service)).toEqual([]);

    await service.advance(PATIENCE);
    await service.advance(PATIENCE);
    expect(busy()).toHaveLength(1);
    expect(await outbox(service)).toMatchObject([{ text: expect.stringMatching(reason) }]);

    host.answer = calendar();
    await service.advance(IMPORT_EVERY);
    expect([busy(), feedProblems(service.context)]).toEqual([[], []]);
  },
);

test('an event that cannot be read is named, and the rest block', async () => {
  const { service, busy } = await withCalendar(calendar(dentist, event('Recital', 'DTSTART:soon')));
  expect(busy()).toHaveLength(1);
  expect(feedProblems(service.context)[0].problem).toContain('“Recital”');
  expect(await outbox(service)).toHaveLength(1);
});

test('an event that can no longer be read keeps its time, until it is gone from the calendar', async () => {
  const { service, host, busy } = await withCalendar(calendar(dentist));
  const before = busy();
  host.answer = calendar(event('Dentist', 'DTSTART:soon'));
  for (let reading = 0; reading < 2; reading += 1) await service.advance(IMPORT_EVERY);
  expect([busy(), feedProblems(service.context).length]).toEqual([before, 1]);

  host.answer = calendar();
  await service.advance(IMPORT_EVERY);
  expect(busy()).toEqual([]);
});

test('a private address is refused by default, unvisited', async () => {
  const { added, host, owner } = await withCalendar(calendar(dentist), {});
  expect(added.body.error).toMatchObject({
    field: 'url',
    message: expect.stringContaining('ALLOW_PRIVATE_CALENDARS'),
  });
  expect(host.requests).toBe(0);
  expect((await owner.get(FEEDS)).body.feeds).toEqual([]);
});

test('a calendar cannot be added twice, nor past the limit', async () => {
  const { service, host, owner } = await withCalendar(calendar());
  expect((await owner.post(FEEDS, { url: host.url })).body.error.message).toMatch(/already added/);
  for (let n = 1; n < MAX_FEEDS; n++) {
    service.context.db.run(
      "INSERT INTO busy_feeds VALUES (NULL, 'More', ?, 0, '', NULL)",
      `${host.url}?${n}`,
    );
  }
  expect((await owner.post(FEEDS, { url: `${host.url}?new` })).body.error.message).toMatch(
    /up to 20/,
  );
});

test('a calendar with one busy time too many is refused', async () => {
  const series = (n) => event(`s${n}`, 'DTSTART:20271102T090000Z', 'RRULE:FREQ=DAILY;COUNT=1000');
  const { added } = await withCalendar(
    calendar(...Array.from({ length: 50 }, (_, n) => series(n)), dentist),
  );
  expect(added.body.error.message).toMatch(/more than 50,000 busy times/);
});
