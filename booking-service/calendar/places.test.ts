import { expect, test } from 'vitest';
import { book, freeTimes, requestFor } from '../testing/bookings.ts';
import { setContent } from '../testing/content.ts';
import { testService } from '../testing/vitest.ts';
import { placeNamed } from './towns.ts';

test.each([
  ['  ASHEVILLE ', 'Asheville, NC'],
  ['asheville, n.c.', 'Asheville, NC'],
  ['Asheville North Carolina, USA', 'Asheville, NC'],
  ['28801', 'Asheville, NC 28801'],
  ['28801-1234', 'Asheville, NC 28801'],
  ['288011234', 'Asheville, NC 28801'],
  ['２８８０１', 'Asheville, NC 28801'],
  ['10500 Pack Square, Asheville, NC 28801', 'Asheville, NC 28801'],
  ['1 Pack Square, Asheville', 'Asheville, NC'],
  ['10001 Park Road, Charlotte', 'Charlotte, NC'],
  ['27949 Duck', 'Kitty Hawk, NC 27949'],
  ['28801 Asheville', 'Asheville, NC'],
  ['Duck, NC 27949 USA', 'Kitty Hawk, NC 27949'],
  ['Asheville, NC 00000', 'Asheville, NC'],
  ['Winston-Salem', 'Winston Salem, NC'],
  ['Fuquay-Varina', 'Fuquay Varina, NC'],
  ['Mt. Airy', 'Mount Airy, NC'],
  ['St Pauls', 'Saint Pauls, NC'],
  ['Wilmington', 'Wilmington, NC'],
  ['Wilmington, DE', 'Wilmington, DE'],
  ['charleston south carolina', 'Charleston, SC'],
  ['Myrtle Beach SC', 'Myrtle Beach, SC'],
])('“%s” is %s', (typed, label) => {
  expect(placeNamed(typed, 'NC').label).toBe(label);
});

test('a town that is unknown, or known only in other states, gets a message beside its field', async () => {
  const visitor = (await testService()).visitor();
  for (const town of [
    'Ashvile',
    'Duck',
    'Springfield',
    '10001 Park Road',
    '00000',
    'constructor',
    '__proto__',
    '%2C',
    '',
  ]) {
    expect((await visitor.get(`/api/place?town=${town}`)).body.error).toEqual({
      code: 'invalid',
      field: 'town',
      message:
        'We couldn’t find that town or ZIP. Try a nearby ZIP, or add the state if it is outside NC.',
    });
  }
  expect(
    (await visitor.post('/api/bookings', requestFor({ location: 'Outdoors', town: 'Ashvile' })))
      .status,
  ).toBe(400);
});

test('the fee comes from the bands, one way from her home base', async () => {
  const service = await testService();
  const travelTo = async (town) => (await service.visitor().get(`/api/place?town=${town}`)).body;
  expect(await travelTo('Cary')).toMatchObject({ feeCents: 0 });
  expect(await travelTo('Chapel Hill')).toMatchObject({ feeCents: 1500 });
  // By road it is about 250 miles.
  const asheville = await travelTo('Asheville');
  expect(Math.abs(asheville.miles - 250)).toBeLessThan(25);
  expect(asheville.feeCents).toBeNull();

  await setContent(service, {
    site: { homeBase: { town: 'Asheville', state: 'NC', zip: '28801' } },
  });
  expect(await travelTo('28801')).toMatchObject({ miles: 0, feeCents: 0 });
  await setContent(service, {
    site: { homeBase: { town: 'Nowhere At All', state: 'NC', zip: '00000' } },
  });
  expect(await travelTo('Cary')).toMatchObject({ miles: null, feeCents: null });
});

test('a booking with no miles waits for a quote, until the owner gives them', async () => {
  const service = await testService();
  await setContent(service, {
    site: { homeBase: { town: 'Nowhere At All', state: 'NC', zip: '00000' } },
  });
  const { reference } = await book(service, { location: 'Outdoors', town: 'Cary' });
  const owner = await service.owner();
  const edit = async (changes) =>
    (await owner.patch(`/api/admin/bookings/${reference}`, changes)).body;
  expect(await edit({ status: 'confirmed' })).toMatchObject({
    travelMiles: null,
    travelFeeCents: null,
  });
  expect(await edit({ travelMiles: 30 })).toMatchObject({ travelMiles: 30, travelFeeCents: 1500 });
});

test('a town left over from another choice does not count for the studio', async () => {
  const booking = await book(await testService(), {
    location: 'Studio',
    town: 'Asheville',
    address: '1 Pack Square',
  });
  expect(booking).toMatchObject({ place: null, address: '', travelMiles: null, travelFeeCents: 0 });
});

test('Asheville at 10:00 and Wilmington at 12:00 cannot both be booked', async () => {
  const service = await testService();
  const date = '2027-11-13';
  await book(service, { date, time: '10:00', location: 'Outdoors', town: 'Asheville' });
  const wilmington = requestFor({
    date,
    time: '12:00',
    location: 'Client Location',
    town: 'Wilmington',
  });
  expect((await service.visitor().post('/api/bookings', wilmington)).status).toBe(409);

  expect((await freeTimes(service, date, { town: 'Asheville' }))[0]).toBe('12:00');
  expect((await freeTimes(service, date))[0]).toBe('16:30');
  expect((await freeTimes(service, date, { town: 'Wilmington' }))[0]).toBe('18:00');
});

test('sunset follows the place and the clock change, and a late session is offered golden hour', async () => {
  const service = await testService();
  const check = async (query) =>
    (await service.visitor().get(`/api/check?service=portraits&${query}`)).body;

  const late = await check('date=2027-11-13&time=16:30');
  expect(late).toMatchObject({ available: true, endsAfterSunset: true, goldenTime: '16:00' });
  expect(late.light).toEqual({
    goldenHour: expect.stringMatching(/^16:[23]/),
    sunset: expect.stringMatching(/^17:[01]/),
  });
  expect((await check('date=2027-11-13&time=16:00')).endsAfterSunset).toBe(false);
  expect((await check('date=2027-11-13&time=16:00&town=Murphy')).light.sunset).toMatch(/^17:[23]/);
  expect((await check('date=2027-11-13&time=16:00&town=Nags Head')).endsAfterSunset).toBe(true);
  expect((await check('date=2027-11-06&time=16:00')).light.sunset).toMatch(/^18:1/);

  await book(service, { date: '2027-11-13', time: '16:00' });
  expect((await check('date=2027-11-13&time=19:00')).goldenTime).toBeNull();
});
