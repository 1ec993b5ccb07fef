import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE } from '../../shared/time.ts';
import { book } from '../testing/bookings.ts';
import { tempFolder } from '../testing/folders.ts';
import { addPhotos } from '../testing/photos.ts';
import { hasS3, newBucketFolder, S3_SETTINGS } from '../testing/s3.ts';
import { testService } from '../testing/vitest.ts';

/** None of this machine's own AWS settings. */
const env = { PATH: process.env.PATH };

test.runIf(hasS3)(
  'after the machine is lost, Litestream and the bucket give back the latest booking and its photo',
  async () => {
    const service = await testService();
    const live = path.join(service.dataDir, 'longleaf.db');
    const config = path.join(tempFolder(), 'litestream.yml');
    const replica = {
      url: newBucketFolder(),
      endpoint: S3_SETTINGS.S3_ENDPOINT,
      region: 'us-east-1',
      'access-key-id': S3_SETTINGS.S3_ACCESS_KEY_ID,
      'secret-access-key': S3_SETTINGS.S3_SECRET_ACCESS_KEY,
    };
    fs.writeFileSync(config, JSON.stringify({ dbs: [{ path: live, replica }] }));
    const litestream = spawn('litestream', ['replicate', '-config', config], {
      stdio: 'ignore',
      env,
    });
    const ended = once(litestream, 'exit');
    onTestFinished(() => litestream.kill('SIGKILL') && ended);

    const booking = await book(service);
    await addPhotos(service, booking.reference, 1);
    await (await service.owner()).post(`/api/admin/bookings/${booking.reference}/deliver`);
    const sessions = (db) => db.prepare('SELECT count(*) FROM sessions').pluck().get();
    await service.owner();

    const DATA_DIR = await vi.waitFor(
      async () => {
        const file = path.join(tempFolder(), 'longleaf.db');
        await promisify(execFile)('litestream', ['restore', '-config', config, '-o', file, live], {
          env,
        });
        const copy = new Database(file);
        const count = sessions(copy);
        copy.close();
        expect(count).toBe(sessions(service.context.db.connection));
        return path.dirname(file);
      },
      { timeout: MINUTE, interval: 1000 },
    );

    const restored = await testService({
      env: { DATA_DIR, MEDIA_STORE: service.settings.MEDIA_STORE },
    });
    const client = restored.visitor();
    const { photos } = (await client.post('/api/access', { code: booking.clientLink })).body;
    expect((await (await client.request(photos[0].originalUrl)).bytes()).length).toBe(
      photos[0].bytes,
    );
  },
);
