import { expect, test } from 'vitest';
import {
  addFiles,
  describeOutcome,
  describeProgress,
  newBatch,
  recordMoved,
  timeLeft,
} from './batch.ts';

const destination = {
  endpoint: '/uploads',
  metadata: { reference: 'ABC234' },
  label: '',
  href: '',
};
const files = (...names) => names.map((name) => new File(['photo'], name, { lastModified: 1 }));

test('in a folder, photos are queued by name, system files passed over and RAW files named', () => {
  const batch = newBatch(destination);
  addFiles(
    batch,
    files(
      'IMG_10.jpg',
      '.DS_Store',
      '._IMG_1.jpg',
      'IMG_9.xmp',
      'Thumbs.db',
      'IMG_9.jpg',
      'IMG_11.CR3',
    ),
  );

  expect([...batch.items.values()]).toMatchObject([
    { name: 'IMG_9.jpg', state: 'waiting' },
    { name: 'IMG_10.jpg', state: 'waiting' },
    { state: 'refused', error: expect.stringMatching(/^IMG_11.CR3 is a RAW file.*Export/) },
  ]);
  expect(describeProgress(batch)).toBe('Uploading: 0 of 2 done');
  expect(batch.passedOver).toBe(4);
});

test('a file is queued once however often it is dropped, and not at all if it is there', () => {
  const batch = newBatch(destination);
  const isThere = (name) => name === 'Zoë.jpg';
  addFiles(batch, files('a.jpg', 'Zoë.jpg'.normalize('NFD')), { isThere });
  addFiles(batch, files('a.jpg'), { isThere });
  expect(describeProgress(batch)).toBe('Uploading: 1 of 2 done');

  [...batch.items.values()][0].state = 'added';
  expect(describeOutcome(batch)).toBe('1 photo added · 1 already here');
});

test('time left follows the recent speed', () => {
  const batch = newBatch(destination);
  recordMoved(batch, 1000, 0);
  expect(timeLeft(batch, 6000)).toBeUndefined();

  for (let second = 1; second <= 60; second += 1)
    recordMoved(batch, second <= 30 ? 1000 : 100, second * 1000);
  expect(timeLeft(batch, 6000)).toBe(60_000);
});
