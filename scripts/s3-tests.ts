import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CreateBucketCommand, S3Client } from '@aws-sdk/client-s3';

const KEYS = { accessKeyId: 'longleaf', secretAccessKey: 'longleaf-tests' };
const SUITES = ['platform/store', 'photos', 'galleries', 'upkeep'].map(
  (name) => `booking-service/${name}`,
);

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function makeBucket(endpoint: string): Promise<void> {
  const client = new S3Client({
    endpoint,
    region: 'us-east-1',
    credentials: KEYS,
    forcePathStyle: true,
  });
  for (let tries = 1; ; tries += 1) {
    try {
      return void (await client.send(new CreateBucketCommand({ Bucket: 'longleaf-tests' })));
    } catch (error) {
      if (tries === 120) throw error;
      await sleep(500);
    }
  }
}

// Runs the upload, gallery, zip and backup tests again, with the photos on a real S3 server.
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'longleaf-s3-'));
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
try {
  await makeBucket(`http://${address}`);
  const suites = process.argv.length > 2 ? process.argv.slice(2) : SUITES;
  const env = { ...process.env, TEST_S3_ENDPOINT: `http://${address}`, CORPUS_DIR: '' };
  process.exitCode =
    spawnSync('node_modules/.bin/vitest', ['run', ...suites], { stdio: 'inherit', env }).status ??
    1;
} finally {
  minio.kill();
  await once(minio, 'exit');
  fs.rmSync(folder, { recursive: true, force: true });
}
