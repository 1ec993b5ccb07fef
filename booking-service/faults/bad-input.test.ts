import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { failedJobs } from '../platform/jobs.ts';
import { book } from '../testing/bookings.ts';
import { entries, fillPath } from '../testing/contract.ts';
import { addPhotos } from '../testing/photos.ts';
import { testService } from '../testing/vitest.ts';

const RUNS = Number(process.env.RUNS ?? 30);

const ODD_TEXT = [
  '',
  ' ',
  '\0',
  '\ud800',
  '%',
  "'; --",
  '<b>',
  '../..',
  '=1+1',
  '__proto__',
  'constructor',
  'José 李 🌲',
  'x'.repeat(5000),
  '-1',
  '1e999',
  '2027-02-30',
  '0000-01-01',
  '9999-12-31',
  '24:00',
];
const ODD_VALUES = [null, true, -1, 0, 0.5, 2 ** 53, 1e308, [], [null], {}, { length: 1 }];

/** Values that get past the first check, so that the code behind it is reached too. */
function likelyValues({ booking, photo }) {
  const dates = ['2027-11-07', '2027-11-20', '2028-03-12', '2020-01-01'];
  return [
    [/^bookingId$/, [booking.id]],
    [/^(reference|code)$/, [booking.reference]],
    [/^(photoIds?|ids?|before)$/, [photo.id, '1', 'homePage', 'service-portraits']],
    [/^service(Id)?$/, ['portraits', 'events']],
    [/^(date|from|to|after|lastDay)$/, dates],
    [/^(time|start|end)$/, ['02:30', '10:00', '21:30']],
    [/^email$/, [booking.email]],
    [/^town$/, ['Asheville', '28401']],
    [/^size$/, ['400', 'original', 'web']],
    [/^type$/, ['homePage', 'service', 'policies', 'faq', 'portfolioPicture']],
    [/.*/, ['Ada Lovelace', '25']],
  ];
}

function valuesFor(name, schema, likely) {
  // An address is fetched, so it is never given text that could name another machine.
  if (name === 'url') return fc.constantFrom('', 'http://127.0.0.1:1/a.ics', ...ODD_VALUES);
  const odd = fc.constantFrom(...ODD_TEXT, ...ODD_VALUES);
  return fc.oneof({ arbitrary: fitting(name, schema, likely), weight: 6 }, odd);
}

function fitting(name, schema, likely) {
  if (schema.anyOf) return fc.oneof(...schema.anyOf.map((each) => fitting(name, each, likely)));
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.properties) {
    const fields = Object.entries(schema.properties).map(([key, each]) => [
      key,
      valuesFor(key, each, likely),
    ]);
    return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
  }
  if (schema.items) return fc.array(valuesFor(name, schema.items, likely), { maxLength: 7 });
  if (schema.type === 'object') {
    const key = fc.constantFrom(
      'name',
      'headline',
      'price',
      'minutes',
      'picture',
      'travelBands',
      'category',
      '__proto__',
    );
    return fc.dictionary(key, fc.constantFrom(...ODD_TEXT, ...ODD_VALUES), { maxKeys: 2 });
  }
  if (schema.type === 'boolean') return fc.boolean();
  if (/integer|number/.test(schema.type))
    return fc.constantFrom(1, 30, 60, schema.minimum ?? 0, schema.maximum ?? 100);
  return fc.constantFrom(...likely.find(([pattern]) => pattern.test(name))[1]);
}

test(
  'generated bad input gets no 500 from any entry of the contract, and breaks no job',
  { timeout: 600_000 },
  async () => {
    const service = await testService();
    const faults = new Map();
    let owner = await service.owner();
    let likely;

    for (const { call, method, path, input } of entries) {
      // What an earlier entry canceled, erased or signed out is made afresh.
      if (!(await owner.get('/api/admin/session')).body.email) owner = await service.owner();
      if (!likely || method !== 'GET') {
        const details = {
          name: 'Ada',
          email: `ada${crypto.randomUUID()}@example.com`,
          location: 'Studio',
        };
        const entry = {
          serviceId: 'portraits',
          date: '2027-12-01',
          time: '12:00',
          details,
          override: true,
        };
        const booking = likely
          ? (await owner.post('/api/admin/bookings', entry)).body
          : await book(service, { status: 'confirmed' });
        const row = service.context.db.get(
          'SELECT * FROM bookings WHERE reference = ?',
          booking.reference,
        );
        const [photo] = await addPhotos(service, row.reference, 1);
        await owner.post(`/api/admin/bookings/${row.reference}/deliver`);
        likely = likelyValues({ booking: row, photo });
      }

      const names = [...path.matchAll(/:(\w+)/g)].map((match) => match[1]);
      const params = fc.record(
        Object.fromEntries(names.map((name) => [name, valuesFor(name, {}, likely)])),
      );
      const schema = input ? z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' }) : {};
      const cases = await fc.sample(
        fc.tuple(params, valuesFor('', schema, likely)),
        input || names.length ? RUNS : 2,
      );

      for (const [values, body] of cases) {
        const encode = (value) =>
          encodeURIComponent(
            String(JSON.parse(JSON.stringify(value)))
              .toWellFormed()
              .slice(0, 2000),
          );
        const query = Object.entries(typeof body === 'object' ? (body ?? {}) : {}).map(
          ([key, value]) => `${key}=${encode(value)}`,
        );
        const address = fillPath(path, (name) => encode(values[name]));
        const response = await (method === 'GET'
          ? owner.request(`${address}?${query.join('&')}`)
          : owner.request(address, { method, body: JSON.stringify(body) }));
        await response.bytes();
        if (response.status >= 500 && response.status !== 503)
          faults.set(call, JSON.stringify([values, body]).slice(0, 400));
      }
    }
    await service.settle();
    expect(Object.fromEntries(faults)).toEqual({});
    expect(failedJobs(service.context)).toEqual([]);
  },
);
