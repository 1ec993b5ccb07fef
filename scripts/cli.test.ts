import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { book } from '../booking-service/testing/bookings.ts';
import { tempFolder } from '../booking-service/testing/folders.ts';
import { addPhotos } from '../booking-service/testing/photos.ts';
import { spawnLongleaf, startLongleaf } from '../booking-service/testing/process.ts';
import { OWNER } from '../booking-service/testing/service.ts';
import { testService } from '../booking-service/testing/vitest.ts';

const run = (args, settings = {}) =>
  spawnLongleaf(args, { DATA_DIR: tempFolder(), ...settings }).ended;

async function expectRefusal(args, settings, message) {
  const { code, output } = await run(args, settings);
  expect([code, output]).toEqual([1, expect.stringContaining(message)]);
  expect(output).not.toMatch(/\n\s+at /);
}

test('every command has help, and an unknown one is an error', async () => {
  for (const name of [
    'start',
    'demo',
    'import',
    'export',
    'backup',
    'restore',
    'move-media',
    'reset-password',
    'doctor',
  ]) {
    expect(await run([name, '--help'])).toEqual({
      code: 0,
      output: expect.stringContaining(`Usage: longleaf ${name}`),
    });
  }
  await expectRefusal(['bakup'], {}, 'backup');
});

test('a wrong setting is named, with no stack trace', async () => {
  await expectRefusal(['start'], { PORT: 'eighty' }, 'PORT: must be a whole number');
  await expectRefusal(['start'], { SITE_URL: 'example.com' }, 'SITE_URL: must begin with');
  await expectRefusal(['start'], { RESEND_API_KEY: 're_1' }, 'MAIL_FROM: must be set');
  await expectRefusal(
    ['start'],
    { DATA_DIR: path.join(import.meta.filename, 'data') },
    'DATA_DIR: cannot write',
  );
});

test('a port in use, a folder in use and a damaged database are each explained', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  await expectRefusal(['start'], { PORT: String(other.address().port) }, 'already in use');
  await expectRefusal(
    ['start'],
    { DATA_DIR: (await testService()).dataDir },
    'another Longleaf is using',
  );

  const DATA_DIR = tempFolder();
  fs.writeFileSync(path.join(DATA_DIR, 'longleaf.db'), 'These are notes, not a database.');
  await expectRefusal(['start'], { DATA_DIR }, 'not a database');
  await expectRefusal(['doctor'], {}, 'There is no site in');
});

test('reset-password signs her out, and prints a password that works while the site runs', async () => {
  const service = await testService();
  const owner = await service.owner();
  const { output } = await run(['reset-password'], { DATA_DIR: service.dataDir });
  expect((await owner.get('/api/admin/status')).status).toBe(401);
  const password = output.trim().split('\n').at(-1);
  expect((await owner.post('/api/admin/login', { email: OWNER.email, password })).status).toBe(200);
});

test('backup, restore and doctor work beside a running site, and say what they did', async () => {
  const service = await testService();
  await addPhotos(service, (await book(service)).reference, 2);
  const [live, place, DATA_DIR] = [{ DATA_DIR: service.dataDir }, tempFolder(), tempFolder()];
  await expectRefusal(['backup'], live, 'BACKUP_TO');
  await expectRefusal(['restore', place], {}, 'no Longleaf backup');

  expect(await run(['backup', place], live)).toEqual({
    code: 0,
    output: expect.stringContaining('2 files, 2 of them new'),
  });
  expect(await run(['restore', place], { DATA_DIR })).toEqual({
    code: 0,
    output: expect.stringContaining('the database and 2 files'),
  });
  expect(await run(['doctor'], { DATA_DIR })).toEqual({
    code: 0,
    output: expect.stringContaining('Set RESEND_API_KEY'),
  });
  await expectRefusal(['doctor'], { DATA_DIR, MIN_FREE_DISK_MB: '1000000' }, 'Uploads are refused');
});

test('the demo prints how to get in, and leaves nothing behind', { timeout: 300_000 }, async () => {
  const [TMPDIR, DATA_DIR] = [tempFolder(), tempFolder()];
  const demo = await startLongleaf({ TMPDIR, DATA_DIR }, { args: ['demo'] });
  onTestFinished(() => demo.stop('SIGKILL'));
  const code = await demo.printed(/gallery +(\S+)\n/);
  const [email, password] = (await demo.printed(/Sign in as +(.+)\n/)).split(' / ');

  expect((await demo.visitor().post('/api/access', { code })).body.photos.length).toBeGreaterThan(
    10,
  );
  const owner = demo.visitor();
  await owner.post('/api/admin/login', { email, password });
  expect((await owner.get('/api/admin/bookings')).body.bookings.length).toBeGreaterThan(5);

  expect((await demo.stop()).code).toBe(0);
  expect([fs.globSync('longleaf-*', { cwd: TMPDIR }), fs.readdirSync(DATA_DIR)]).toEqual([[], []]);
});
