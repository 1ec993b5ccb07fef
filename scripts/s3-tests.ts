// Runs the upload, gallery, zip and backup tests again, with the photos on a real S3 server.
import { spawnSync } from 'node:child_process';
import { startMinio } from './minio.ts';

const SUITES = ['platform/store', 'photos', 'galleries', 'upkeep'].map(
  (name) => `booking-service/${name}`,
);

await using minio = await startMinio('longleaf-tests');
const suites = process.argv.length > 2 ? process.argv.slice(2) : SUITES;
const env = { ...process.env, TEST_S3_ENDPOINT: minio.settings.S3_ENDPOINT, CORPUS_DIR: '' };
process.exitCode =
  spawnSync('node_modules/.bin/vitest', ['run', ...suites], { stdio: 'inherit', env }).status ?? 1;
