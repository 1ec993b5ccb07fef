import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addDays, MINUTE } from '../../shared/time.ts';
import { requestFor } from '../testing/bookings.ts';
import { createCaller } from '../testing/caller.ts';
import { tempFolder } from '../testing/folders.ts';
import { makePhoto, upload } from '../testing/photos.ts';
import { startLongleaf } from '../testing/process.ts';
import { startResend } from '../testing/resend.ts';
import { OWNER } from '../testing/service.ts';

const ROUNDS = 50;

test(
  'after fifty kills, all that was acknowledged is there, whole, and no mail went twice',
  { timeout: 35 * MINUTE },
  async () => {
    const resend = await startResend();
    onTestFinished(resend.stop);
    const DATA_DIR = tempFolder();
    const settings = {
      ...resend.env,
      DATA_DIR,
      TMPDIR: tempFolder(),
      TRUST_PROXY: '1',
      ADMIN_EMAIL: OWNER.email,
      ADMIN_PASSWORD: OWNER.password,
    };
    let service = await startLongleaf(settings);
    onTestFinished(() => service.stop('SIGKILL'));
    settings.PORT = new URL(service.url).port;
    const owner = createCaller(() => service.url);
    await owner.post('/api/admin/login', OWNER);

    const today = new Date().toISOString().slice(0, 10);
    const acknowledged = { references: [], photos: new Map(), edits: 0 };
    let [bookings, uploads, edits] = [0, 0, 0];

    async function book() {
      const place = bookings++;
      const date = addDays(today, 3 + Math.floor(place / 2));
      const request = requestFor({
        date,
        time: place % 2 ? '10:00' : '16:00',
        requestId: randomUUID(),
      });
      const { status, body } = await service.visitor().post('/api/bookings', request);
      expect(status).toBe(201);
      acknowledged.references.push(body.reference);
      // Answering it keeps the diary's cap on open requests out of the way, and sends more mail.
      await owner.patch(`/api/admin/bookings/${body.reference}`, { status: 'confirmed' });
    }
    async function addPhoto() {
      const [name, bytes] = [
        `IMG_${uploads++}.jpg`,
        await makePhoto({ width: 2400, height: 1600 }),
      ];
      const { receipt, error } = await upload(owner, acknowledged.references[0], name, bytes);
      expect(error).toBeUndefined();
      expect(receipt).toBeTruthy();
      acknowledged.photos.set(name, bytes);
    }
    async function edit() {
      const values = { headline: `Edition ${++edits}.` };
      expect(
        (await owner.patch('/api/admin/documents/homePage', { ids: ['homePage'], values })).status,
      ).toBe(200);
      acknowledged.edits = edits;
    }
    /** A call that the kill cut off was never acknowledged. Anything else is a failure. */
    async function times(count, work, pause) {
      for (let done = 0; done < count; done += 1) {
        await sleep(pause);
        await work().catch((error) => {
          if (!(error instanceof TypeError && error.cause)) throw error;
        });
      }
    }

    await book();
    const lifetimes = await fc.sample(fc.noBias(fc.integer({ min: 30, max: 700 })), ROUNDS);
    for (const [round, short] of lifetimes.entries()) {
      // Every tenth round lasts long enough to be cut off late in a publish.
      const lifetime = round % 10 === 9 ? 3000 + 5 * short : short;
      await Promise.all([
        times(4, book, lifetime / 4 - 5),
        times(3, addPhoto, lifetime / 6),
        times(1, edit, 0),
        sleep(lifetime).then(() => service.stop('SIGKILL')),
      ]);
      service = await startLongleaf(settings);
      const home = await service.visitor().get('/');
      expect([home.status, home.body]).toEqual([200, expect.stringContaining('</html>')]);
    }

    // Work that was cut off five times running is put to the owner, who retries it.
    const db = new Database(path.join(DATA_DIR, 'longleaf.db'), { readonly: true });
    const column = (sql) => db.prepare(sql).pluck().all();
    await vi.waitFor(
      async () => {
        const { failedJobs } = (await owner.get('/api/admin/status')).body;
        for (const { id } of failedJobs) await owner.post(`/api/admin/jobs/${id}/retry`);
        expect(column("SELECT state FROM mail WHERE state NOT IN ('sent', 'lapsed')")).toEqual([]);
        expect(column("SELECT state FROM photos WHERE state != 'ready'")).toEqual([]);
        expect((await owner.get('/api/admin/site')).body.state).toBe('live');
      },
      { timeout: 15 * MINUTE, interval: 500 },
    );

    expect(column('PRAGMA integrity_check')).toEqual(['ok']);
    expect(column('PRAGMA foreign_key_check')).toEqual([]);
    expect(acknowledged.references.length).toBeGreaterThan(ROUNDS / 2);
    expect(column('SELECT reference FROM bookings')).toEqual(
      expect.arrayContaining(acknowledged.references),
    );
    const halfMade = `SELECT reference FROM bookings WHERE id NOT IN (SELECT booking_id FROM booking_keys)
    OR id NOT IN (SELECT booking_id FROM mail WHERE booking_id NOT NULL)`;
    expect(column(halfMade)).toEqual([]);

    const letters = resend.delivered.map((mail) => `${mail.to} ${mail.text}`);
    expect(new Set(letters).size).toBe(letters.length);
    expect(letters.length).toBeGreaterThanOrEqual(
      column("SELECT 1 FROM mail WHERE state = 'sent'").length,
    );

    const edition = Number(/Edition (\d+)\./.exec((await service.visitor().get('/')).body)[1]);
    expect(edition).toBeGreaterThanOrEqual(acknowledged.edits);

    const [reference] = acknowledged.references;
    await owner.post(`/api/admin/bookings/${reference}/deliver`);
    const client = service.visitor();
    const visit = (await client.post('/api/access', { code: reference })).body;
    const photos = [
      ...visit.photos,
      ...(visit.nextUrl ? (await client.get(visit.nextUrl)).body.photos : []),
    ];
    expect(acknowledged.photos.size).toBeGreaterThan(0);
    expect(photos.map(({ name }) => name)).toEqual(
      expect.arrayContaining([...acknowledged.photos.keys()]),
    );
    for (const { name, originalUrl, previews, bytes } of photos) {
      const original = Buffer.from(await (await client.request(originalUrl)).bytes());
      expect(original.length).toBe(bytes);
      expect(original.equals(acknowledged.photos.get(name) ?? original)).toBe(true);
      for (const { url } of previews) expect((await client.get(url)).status).toBe(200);
    }
    db.close();
  },
);
