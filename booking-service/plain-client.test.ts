// The whole journey as another program makes it: no Origin, no proxy, and no helper of ours.
import { get } from 'node:http';
import { json } from 'node:stream/consumers';
import Stripe from 'stripe';
import { Upload } from 'tus-js-client';
import { expect, test } from 'vitest';
import { bytesOf, listCopies, openZipBytes } from './testing/galleries.ts';
import { makePhoto } from './testing/photos.ts';
import { OWNER, START } from './testing/service.ts';
import { testService } from './testing/vitest.ts';

const DETAILS = {
  name: 'Ada Lee',
  email: 'ada@example.com',
  phone: '555 0142',
  location: 'Studio',
};

function plainClient({ url }) {
  const headers = { cookie: '' };
  async function call(method, path, body?, more = {}) {
    const response = await fetch(url + path, {
      method,
      headers: { ...headers, ...more },
      body: body && JSON.stringify(body),
    });
    headers.cookie = response.headers.get('set-cookie')?.split(';')[0] ?? headers.cookie;
    return response;
  }
  return {
    headers,
    call,
    read: async (method, path, body?) => (await call(method, path, body)).json(),
  };
}

test('a program books, confirms, uploads, delivers, downloads and resets access', async () => {
  const service = await testService({ env: { TRUST_PROXY: '0' } });
  const [visitor, owner] = [plainClient(service), plainClient(service)];
  expect((await visitor.call('GET', '/api/health')).status).toBe(200);

  const { slots } = await visitor.read(
    'GET',
    '/api/slots?service=portraits&from=2027-11-13&to=2027-11-13',
  );
  expect(slots[0]).toEqual({ date: '2027-11-13', time: '09:30' });
  const request = (changes = {}) =>
    visitor.call('POST', '/api/bookings', {
      serviceId: 'portraits',
      ...slots[0],
      details: DETAILS,
      ...changes,
    });
  const [first, clash, wrong] = [
    await request(),
    await request(),
    await request({ date: '2028-02-30' }),
  ];
  expect([first.status, clash.status, wrong.status]).toEqual([201, 409, 400]);
  expect((await clash.json()).error).toMatchObject({
    code: 'conflict',
    message: 'Conflicts with another session',
  });
  const { reference } = await first.json();
  const admin = `/api/admin/bookings/${reference}`;

  await owner.call('POST', '/api/admin/login', OWNER);
  expect((await owner.call('PATCH', admin, { status: 'confirmed' })).status).toBe(200);
  expect((await owner.read('GET', `/api/admin/bookings?q=${reference}`)).bookings).toMatchObject([
    { reference, status: 'confirmed', ...slots[0], startAt: '2027-11-13T14:30:00.000Z' },
  ]);
  expect(await (await owner.call('GET', '/api/admin/bookings.csv')).text()).toContain(reference);

  const jpeg = await makePhoto();
  await new Promise((onSuccess, onError) => {
    const endpoint = `${service.url}/api/admin/uploads`;
    const metadata = { reference, filename: 'José & Zoë 李.jpg' };
    new Upload(jpeg, { endpoint, metadata, headers: owner.headers, onSuccess, onError }).start();
  });
  await service.settle();
  expect((await owner.read('GET', `${admin}/photos`)).photos).toMatchObject([
    { name: 'José & Zoë 李.jpg', state: 'ready' },
  ]);
  const open = () => visitor.read('POST', '/api/access', { code: reference });
  expect((await open()).photos).toEqual([]);
  expect((await owner.call('POST', `${admin}/deliver`)).status).toBe(200);

  const { photos, archiveUrl } = await open();
  const [photo] = photos;
  expect(photo).toMatchObject({ width: 600, height: 400, bytes: jpeg.length });
  expect(await bytesOf(await visitor.call('GET', photo.originalUrl))).toEqual(jpeg);
  const parts = [];
  for (const range of ['bytes=0-999', 'bytes=1000-']) {
    parts.push(await bytesOf(await visitor.call('GET', archiveUrl, undefined, { range })));
  }
  expect([...openZipBytes(service, Buffer.concat(parts)).keys()]).toEqual([photo.name]);

  // Unlike fetch, this asks for no compression and undoes none.
  listCopies(service, photo, 60);
  const long = await open();
  const rest = await new Promise((answer) => get(service.url + long.nextUrl, visitor, answer)).then(
    json,
  );
  expect(new Set([...long.photos, ...rest.photos].map(({ id }) => id)).size).toBe(61);

  expect((await owner.call('POST', `${admin}/reset-access`)).status).toBe(200);
  for (const url of [photo.originalUrl, photo.previews[0].url, archiveUrl, long.nextUrl]) {
    expect((await visitor.call('GET', url)).status).toBe(401);
  }
  expect((await open()).error.code).toBe('wrong-key');
});

test.each([
  [{}, 400],
  [{ STRIPE_WEBHOOK_SECRET: 'whsec_1' }, 200],
  [{ STRIPE_WEBHOOK_SECRET: 'whsec_1', STRIPE_SECRET_KEY: 'sk_test_1' }, 200],
])(
  'with %o a signed Stripe event gets %i, and an unsigned webhook is refused',
  async (env, status) => {
    const { call } = plainClient(await testService({ env }));
    const event = {
      type: 'checkout.session.completed',
      data: { object: { id: 'cs_of_another_shop' } },
    };
    const signature = Stripe.webhooks.generateTestHeaderString({
      payload: JSON.stringify(event),
      secret: 'whsec_1',
      timestamp: START / 1000,
    });
    const answers = await Promise.all([
      call('POST', '/api/webhooks/stripe', event, { 'stripe-signature': signature }),
      call('POST', '/api/webhooks/stripe', event),
      call('POST', '/api/webhooks/stripe'),
      call('POST', '/api/webhooks/sanity', {}),
    ]);
    expect(answers.map((answer) => answer.status)).toEqual([status, 400, 400, 401]);
  },
);
