import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { requestFor } from '../booking-service/testing/bookings.ts';
import { calendar, startCalendarHost } from '../booking-service/testing/calendars.ts';
import { tempFolder } from '../booking-service/testing/folders.ts';
import { makePhoto, upload } from '../booking-service/testing/photos.ts';
import { startLongleaf } from '../booking-service/testing/process.ts';
import { OWNER } from '../booking-service/testing/service.ts';
import { addDays, MINUTE } from '../shared/time.ts';

const run = promisify(execFile);
const ROOT = path.join(import.meta.dirname, '..');

test(
  'installed from its tarball in an empty folder, the command books, takes photos and publishes',
  { timeout: 15 * MINUTE },
  async () => {
    const [packed, cwd] = [tempFolder(), tempFolder()];
    await run('npm', ['pack', '--silent', '--pack-destination', packed], { cwd: ROOT });
    const tarball = path.join(packed, fs.readdirSync(packed)[0]);
    await run(
      'npm',
      ['install', '--prefix', cwd, '--prefer-offline', '--ignore-scripts', '--no-audit', tarball],
      { cwd },
    );

    const settings = {
      ADMIN_EMAIL: OWNER.email,
      ADMIN_PASSWORD: OWNER.password,
      ALLOW_PRIVATE_CALENDARS: 'true',
    };
    const site = await startLongleaf(settings, {
      command: ['node_modules/.bin/longleaf'],
      args: [],
      cwd,
    });
    onTestFinished(() => site.stop('SIGKILL'));
    const owner = site.visitor();
    await owner.post('/api/admin/login', OWNER);

    const host = await startCalendarHost(calendar());
    onTestFinished(host.stop);
    expect((await owner.post('/api/admin/busy-feeds', { url: host.url })).status).toBe(201);

    const date = addDays(new Date().toISOString().slice(0, 10), 10);
    const { reference } = (await site.visitor().post('/api/bookings', requestFor({ date }))).body;
    await upload(owner, reference, 'a.jpg', await makePhoto({ gps: true }));
    await owner.patch('/api/admin/documents/homePage', {
      ids: ['homePage'],
      values: { headline: 'Unpacked.' },
    });
    await vi.waitFor(
      async () => {
        expect(
          (await owner.get(`/api/admin/bookings/${reference}/photos`)).body.photos,
        ).toMatchObject([{ state: 'ready' }]);
        expect((await owner.get('/')).body).toContain('Unpacked.');
      },
      { timeout: 2 * MINUTE, interval: 500 },
    );
    expect(fs.existsSync(path.join(cwd, 'data/longleaf.db'))).toBe(true);
    expect((await site.stop()).code).toBe(0);
  },
);
