import { randomUUID } from 'node:crypto';

/** Set when an S3 server runs on loopback for the tests, as scripts/s3-tests.ts arranges. */
export const hasS3 = Boolean(process.env.TEST_S3_ENDPOINT);

export const S3_SETTINGS = {
  S3_ENDPOINT: process.env.TEST_S3_ENDPOINT,
  S3_ACCESS_KEY_ID: 'longleaf',
  S3_SECRET_ACCESS_KEY: 'longleaf-tests',
};

const TEST_BUCKET = 'longleaf-tests';

export const newBucketFolder = () => `s3://${TEST_BUCKET}/${randomUUID()}`;

/** With an S3 server about, every test service keeps its photos there. */
export const mediaSettings = () =>
  hasS3 ? { ...S3_SETTINGS, MEDIA_STORE: newBucketFolder() } : {};
