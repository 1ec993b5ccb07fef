import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CreateBucketCommand, S3Client } from '@aws-sdk/client-s3';
import { freePort } from './free-port.ts';

const KEYS = { accessKeyId: 'longleaf', secretAccessKey: 'longleaf-tests' };

export interface Minio extends AsyncDisposable {
  settings: Record<'S3_ENDPOINT' | 'S3_ACCESS_KEY_ID' | 'S3_SECRET_ACCESS_KEY', string>;
}

async function makeBucket(endpoint: string, Bucket: string): Promise<void> {
  const client = new S3Client({
    endpoint,
    region: 'us-east-1',
    credentials: KEYS,
    forcePathStyle: true,
  });
  for (let tries = 1; ; tries += 1) {
    try {
      return void (await client.send(new CreateBucketCommand({ Bucket })));
    } catch (error) {
      if (tries === 120) throw error;
      await sleep(500);
    }
  }
}

/** A real S3 server on loopback, with one empty bucket. */
export async function startMinio(bucket: string): Promise<Minio> {
  await using held = new AsyncDisposableStack();
  const folder = held.use(fs.mkdtempDisposableSync(path.join(os.tmpdir(), 'longleaf-s3-'))).path;
  const [address, consoleAddress] = [
    `127.0.0.1:${await freePort()}`,
    `127.0.0.1:${await freePort()}`,
  ];
  const minio = spawn(
    'minio',
    ['server', '--quiet', '--address', address, '--console-address', consoleAddress, folder],
    {
      stdio: 'ignore',
      env: {
        ...process.env,
        MINIO_ROOT_USER: KEYS.accessKeyId,
        MINIO_ROOT_PASSWORD: KEYS.secretAccessKey,
        MINIO_BROWSER: 'off',
        MINIO_UPDATE: 'off',
      },
    },
  );
  const ended = once(minio, 'exit');
  held.defer(async () => {
    minio.kill();
    await ended;
  });
  await makeBucket(`http://${address}`, bucket);

  const settings = {
    S3_ENDPOINT: `http://${address}`,
    S3_ACCESS_KEY_ID: KEYS.accessKeyId,
    S3_SECRET_ACCESS_KEY: KEYS.secretAccessKey,
  };
  return Object.assign(held.move(), { settings });
}
