import ical from 'node-ical';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY, HOUR } from '../../shared/time.ts';
import { book, clientOf, requestFor } from '../testing/bookings.ts';
import { outbox } from '../testing/mail.ts';
import { OWNER } from '../testing/service.ts';
import { testService } from '../testing/vitest.ts';
import { mailReminder } from './client-mail.ts';

const eventIn = (text) => Object.values(ical.parseICS(text)).find(({ type }) => type === 'VEVENT');
const mailAbout = (service, start) =>
  outbox(service).filter(({ subject }) => subject.startsWith(start));
const advanceTo = (service, instant) => service.advance(instant - service.context.now());

async function setUp(overrides = {}) {
  const service = await testService();
  const owner = await service.owner();
  const booking = await book(service, { date: '2027-11-13', time: '16:00', ...overrides });
  const edit = (changes) => owner.patch(`/api/admin/bookings/${booking.reference}`, changes);
  return { service, owner, booking, edit };
}

test.each(['UTC', 'Asia/Tokyo'])(
  'with the server in %s, 13:30 is 1:30 PM Eastern in mail, portal and invite',
  async (zone) => {
    vi.stubEnv('TZ', zone);
    onTestFinished(vi.unstubAllEnvs);
    const service = await testService();
    const owner = await service.owner();
    const { reference } = (await owner.post('/api/admin/bookings', requestFor({ time: '13:30' })))
      .body;
    const { booking, keys } = (await owner.get(`/api/admin/bookings/${reference}`)).body;

    const [mail] = outbox(service);
    expect(mail.text).toContain('Sat, Nov 13 · 1:30 PM ET');
    expect(eventIn(mail.invite).start.toISOString()).toBe('2027-11-13T18:30:00.000Z');
    const portal = await (await clientOf(service, keys)).get(`/api/visits/${booking.id}/booking`);
    expect(portal.body).toMatchObject({
      date: '2027-11-13',
      time: '13:30',
      timeZone: 'America/New_York',
    });
  },
);

test('a request is mailed to both, and the confirmation leads the client to her deposit', async () => {
  const { service, booking, edit } = await setUp({ notes: 'Two outfits.' });
  await edit({ status: 'confirmed' });
  expect(outbox(service)).toMatchObject([
    { to: booking.email, invite: null, text: expect.stringContaining('within 24 hours') },
    { to: OWNER.email, replyTo: booking.email, text: expect.stringContaining('Two outfits.') },
    { to: booking.email, inviteMethod: 'REQUEST', text: expect.stringContaining('25% deposit') },
  ]);
  expect(outbox(service)[2].text).toContain(booking.clientLink);
});

test('confirming, moving twice and canceling keep one UID and raise SEQUENCE each time', async () => {
  const { service, booking, edit } = await setUp({
    location: 'Outdoors',
    address: 'Dix Park; by the oaks, west\\east',
  });
  for (const changes of [
    { status: 'confirmed' },
    { time: '10:00' },
    { privateNotes: 'Hm.' },
    { date: '2027-11-20' },
    { status: 'canceled' },
  ]) {
    await edit(changes);
  }
  const invites = outbox(service).filter(({ invite }) => invite);
  const events = invites.map(({ invite }) => eventIn(invite));
  expect(invites.map(({ inviteMethod }) => inviteMethod)).toEqual([
    'REQUEST',
    'REQUEST',
    'REQUEST',
    'CANCEL',
  ]);
  expect(new Set(events.map(({ uid }) => uid))).toEqual(new Set([`${booking.id}@longleaf`]));
  expect(events.map(({ sequence }) => Number(sequence))).toEqual([1, 2, 3, 4]);
  expect(events[2].start.toISOString()).toBe('2027-11-20T15:00:00.000Z');
  expect(events[3]).toMatchObject({
    status: 'CANCELLED',
    method: 'CANCEL',
    location: `Outdoors, ${booking.address}`,
  });
});

test('a reminder goes once, the day before, however often its job runs', async () => {
  const { service, booking } = await setUp({ status: 'confirmed' });
  await advanceTo(service, booking.startAt - DAY - 1);
  expect(mailAbout(service, 'Reminder')).toEqual([]);
  await service.advance(1);
  expect(mailAbout(service, 'Reminder')).toHaveLength(1);

  await service.restart();
  await service.advance(HOUR);
  // What the job does when a crash makes it run again.
  mailReminder(service.context, booking);
  expect(mailAbout(service, 'Reminder')).toMatchObject([{ to: booking.email }]);
});

test('a moved booking gets one reminder, for its new time', async () => {
  const { service, edit } = await setUp({ status: 'confirmed' });
  await edit({ date: '2027-11-16' });
  for (let day = 0; day < 17; day += 1) await service.advance(DAY);
  expect(mailAbout(service, 'Reminder').map(({ subject }) => subject)).toEqual([
    'Reminder: Portraits, Tue, Nov 16 · 4:00 PM ET',
  ]);
});

test('no reminder goes for a canceled or unconfirmed booking, or once the session has begun', async () => {
  const { service, booking, edit } = await setUp({ status: 'confirmed' });
  await edit({ status: 'canceled' });
  await book(service, { date: booking.date, time: '10:00' });
  const missed = await book(service, { status: 'confirmed', date: '2027-11-20' });
  await advanceTo(service, booking.startAt - 12 * HOUR);
  await advanceTo(service, missed.startAt);
  expect(mailAbout(service, 'Reminder')).toEqual([]);
});

test('a reminder that has not left yet is withdrawn by a cancellation', async () => {
  const { service, booking, edit } = await setUp({ status: 'confirmed' });
  await advanceTo(service, booking.startAt - DAY);
  await edit({ status: 'canceled' });
  expect(mailAbout(service, 'Reminder')).toMatchObject([{ state: 'lapsed' }]);
});

test('the owner is nudged once, at 24 hours, about a request that she has not answered', async () => {
  const { service, booking } = await setUp();
  await book(service, { status: 'confirmed' });
  await service.advance(DAY - 1);
  expect(mailAbout(service, 'Still waiting')).toEqual([]);
  await service.advance(1);
  expect(mailAbout(service, 'Still waiting')).toHaveLength(1);
  await service.advance(2 * DAY);
  expect(mailAbout(service, 'Still waiting')).toMatchObject([
    { to: OWNER.email, bookingId: booking.id },
  ]);
});

test('mail to a stranger holds nothing that the visitor wrote but one word of her name', async () => {
  const prose = 'Visit spam.example now';
  const details = {
    phone: prose,
    instagram: prose,
    notes: prose,
    address: prose,
    town: 'spam.example 27601',
  };
  const { service, booking } = await setUp({
    ...details,
    name: `Zoë ${prose}`,
    location: 'Outdoors',
  });
  const client = await clientOf(service, booking);
  await client.post(`/api/visits/${booking.id}/move`, { date: '2027-11-20', time: '10:00' });
  await client.post(`/api/visits/${booking.id}/cancel`);
  await book(service, { name: 'spam.example/win' });

  const mails = outbox(service).filter(({ toOwner }) => !toOwner);
  expect(mails.map(({ text }) => text.split('\n')[2])).toEqual([
    'Hi Zoë,',
    'Hi Zoë,',
    'Hi Zoë,',
    'Hello,',
  ]);
  expect(JSON.stringify(mails)).not.toMatch(/spam|Visit/);
});

test('one inbox gets eight unconfirmed messages a day at most, however its address is spelled', async () => {
  const service = await testService();
  for (let index = 0; index < 9; index += 1) {
    await book(service, { email: `${index % 2 ? 'a.da' : 'ada'}+${index}@example.com` });
  }
  expect(outbox(service).filter(({ toOwner }) => !toOwner)).toHaveLength(8);
  await book(service, { email: 'ada@example.com', status: 'confirmed' });
  expect(mailAbout(service, 'Confirmed')).toHaveLength(1);
});

test('loading the links in a message changes nothing, and the owner’s hold no key', async () => {
  const { service, owner, booking } = await setUp({ status: 'confirmed' });
  const read = async () => (await owner.get(`/api/admin/bookings/${booking.reference}`)).body;
  const before = await read();
  const scanner = service.visitor();
  for (const { text } of outbox(service)) {
    for (const link of text.match(/http:\/\/\S+/g)) await scanner.get(link);
  }
  expect(await read()).toEqual(before);
  await clientOf(service, booking);

  const hers = outbox(service).find(({ toOwner }) => toOwner);
  expect(hers.text).not.toMatch(new RegExp(`ref=|${booking.reference}`));
  const address = `/api${/\/admin\/\S+/.exec(hers.text)[0]}`;
  expect((await scanner.get(address)).status).toBe(401);
  expect((await owner.get(address)).body).toEqual(before);
});
