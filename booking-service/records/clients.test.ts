import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { DAY } from '../../shared/time.ts';
import { currentContent } from '../content/snapshot.ts';
import { book } from '../testing/bookings.ts';
import { visit } from '../testing/galleries.ts';
import { outbox } from '../testing/mail.ts';
import { paymentService } from '../testing/payments.ts';
import { addPhotos } from '../testing/photos.ts';

const HER = {
  name: 'Zoë Quillfeather',
  email: 'zq.secret@example.com',
  phone: '252 555 0177',
  instagram: '@quillgram',
  notes: 'Quillfeather family of four',
  location: 'Client Location',
  town: 'Fuquay Varina',
  address: '41 Heronsgate Lane',
};
const TRACES = /quill|zq\.secret|555 ?0177|heronsgate|fuquay/i;

/** A client who has used everything, beside another who must be left alone. */
async function clientWithAPast() {
  const setup = await paymentService();
  const { service, stripe, owner, payable } = setup;
  const other = await payable({ name: 'Noor Haddad' });
  await addPhotos(service, other.booking.reference, 1);
  await service
    .visitor()
    .post('/api/inquiries', { ...HER, message: 'Quillfeather here. Are you free?' });

  const dropped = await payable(HER);
  await dropped.record('100', { note: 'From Mr Quillfeather' });
  await dropped.setStatus('canceled');
  await owner.delete(dropped.admin);

  const hers = await payable(HER);
  const { admin, client, portal, booking } = hers;
  await owner.patch(admin, { privateNotes: 'Quillfeather is shy' });
  await hers.quote({
    extras: [{ label: 'Album for the Quillfeathers', amount: '80' }],
    tellClient: true,
  });
  await stripe.deliver(stripe.pay(await hers.checkout()));
  const [photo] = await addPhotos(service, booking.reference, ['Quillfeather-1.jpg']);
  await owner.post(`${admin}/deliver`, { stage: 'proofing' });
  await client.patch(`${portal}/marks/${photo.id}`, {
    favorite: true,
    consent: true,
    note: 'Grandma Quillfeather',
  });
  await client.post(`${portal}/picks`);
  await owner.post(`${admin}/deliver`, { stage: 'final' });
  expect((await owner.put(`${admin}/portfolio/${photo.id}`)).status).toBe(200);
  await service.advance(20 * DAY);
  await service.visitor().post('/api/send-link', { email: HER.email });
  await service.settle();

  const erase = (typedName = 'zoe  quillfeather') =>
    owner.post('/api/admin/client/erase', { key: HER.email, typedName });
  return { ...setup, hers, other, erase };
}

function tablesNamingHer({ context: { db } }) {
  return db
    .all("SELECT name FROM sqlite_schema WHERE type = 'table'")
    .map(({ name }) => name)
    .filter((table) => TRACES.test(JSON.stringify(db.all(`SELECT * FROM ${table}`))));
}

test('a client is found however her name is typed, also if she only wrote or has no address', async () => {
  const { service, owner } = await paymentService();
  await book(service, HER);
  await book(service, HER);
  await service
    .visitor()
    .post('/api/inquiries', { name: 'José Ruiz', email: 'jr@example.com', message: 'Hello there' });
  for (const [name, date] of [
    ['Walk In', '2027-10-01'],
    ['Cash Only', '2027-10-02'],
  ]) {
    await owner.post('/api/admin/bookings', {
      serviceId: 'portraits',
      date,
      time: '10:00',
      details: { name, location: 'Studio' },
    });
  }
  const find = async (q) =>
    (await owner.get(`/api/admin/clients?q=${encodeURIComponent(q)}`)).body.clients;

  expect(await find('')).toHaveLength(4);
  for (const q of ['quillfeather ZOE', 'ZQ.secret@', '(252) 555-0177']) {
    expect(await find(q)).toEqual([
      { key: HER.email, name: HER.name, email: HER.email, bookings: 2 },
    ]);
  }
  expect(await find('jose')).toMatchObject([{ name: 'José Ruiz', bookings: 0 }]);
  expect(await find('%')).toEqual([]);

  const [{ key }] = await find('walk');
  expect((await owner.post('/api/admin/client/erase', { key, typedName: 'Walk In' })).status).toBe(
    200,
  );
  expect((await find('')).map(({ name }) => name).sort()).toEqual([
    'Cash Only',
    'José Ruiz',
    HER.name,
  ]);
});

test('the export holds all that is known of her, and nothing of anyone else', async () => {
  const { owner } = await clientWithAPast();
  const { body, headers } = await owner.get(
    `/api/admin/client/export?key=${HER.email.toUpperCase()}`,
  );
  expect(headers.get('content-disposition')).toContain('zoe-quillfeather.json');
  expect(body).toMatchObject({
    bookings: [
      {
        ...HER,
        privateNotes: 'Quillfeather is shy',
        agreement: { name: HER.name, acceptedAt: '2027-11-01T12:00:00.000Z' },
        payments: [{ cents: 12000 }],
        photos: [{ name: 'Quillfeather-1.jpg' }],
        gallery: { marks: [{ note: 'Grandma Quillfeather' }] },
      },
    ],
    deletedBookings: [{ payments: [{ cents: 10000, note: 'From Mr Quillfeather' }] }],
    inquiries: [{ message: 'Quillfeather here. Are you free?' }],
  });
  expect(body.mail.map(({ subject }) => subject).join()).toContain('Receipt for $120');
  expect(JSON.stringify(body)).not.toContain('Noor');
});

test('erasing leaves no trace of her in any table or file, and leaves the sums', async () => {
  const { service, owner, hers, other, erase } = await clientWithAPast();
  const { context } = service;
  const sums = async () => [
    (await hers.money()).quote.sums,
    (await owner.get('/api/admin/months')).body,
  ];
  const stored = () => Array.fromAsync(context.store.list(''));
  const before = await sums();
  expect(tablesNamingHer(service)).toEqual(
    expect.arrayContaining([
      'bookings',
      'mail',
      'inquiries',
      'agreements',
      'accounts',
      'payments',
      'former_bookings',
      'photos',
      'photo_marks',
    ]),
  );

  expect((await erase()).status).toBe(200);
  await service.settle();

  expect(tablesNamingHer(service)).toEqual([]);
  for (const file of ['longleaf.db', 'longleaf.db-wal']) {
    expect(
      fs.readFileSync(path.join(service.dataDir, file), 'latin1').match(TRACES)?.[0],
      file,
    ).toBeUndefined();
  }
  const photos = (await stored()).filter((key) => !key.startsWith('revoked/'));
  expect(photos.filter((key) => !key.includes(other.booking.id))).toEqual([]);
  expect(photos).not.toEqual([]);
  expect(currentContent(context).portfolio.filter(({ sample }) => !sample)).toEqual([]);

  expect((await hers.client.get(`${hers.portal}/payments`)).status).toBe(401);
  for (const key of ['clientLink', 'shareLink', 'accessCode', 'reference']) {
    await expect(visit(service, hers.booking[key])).rejects.toThrow(/Invalid/);
  }
  expect(await sums()).toEqual(before);
  expect((await other.sees()).agreement.name).toBe('Noor Haddad');
  expect(outbox(service).some(({ to }) => to === other.booking.email)).toBe(true);
  expect((await erase()).status).toBe(404);
});

test('nothing is erased under the wrong name, or while a session is still to come', async () => {
  const { service, owner } = await paymentService();
  const { reference } = await book(service, HER);
  const erase = async (typedName) =>
    (await owner.post('/api/admin/client/erase', { key: HER.email, typedName })).body.error;
  expect((await erase('Zoe')).field).toBe('typedName');
  expect((await erase(HER.name)).message).toContain(`cancel ${reference} first`);
  expect(tablesNamingHer(service)).toContain('bookings');
});
