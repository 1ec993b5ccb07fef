import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileNames } from './file-names.ts';

const asJpegs = (names) => fileNames(names.map((name) => ({ name, format: 'jpeg' })));

test.each([
  ['José & Zoë 李.jpg', 'jpeg', 'José & Zoë 李.jpg'],
  ['Jose\u0301.JPEG', 'jpeg', 'José.JPEG'],
  ['Dr. A. Lee', 'jpeg', 'Dr. A. Lee.jpg'],
  ['IMG_5195.jpg', 'heic', 'IMG_5195.heic'],
  ['scan.tiff', 'jpeg', 'scan.jpg'],
  ['10:30 "final"?.jpg', 'jpeg', '10_30 _final__.jpg'],
  ['../up.jpg', 'jpeg', '_up.jpg'],
  ['CON.jpg', 'jpeg', '_CON.jpg'],
  ['.jpg', 'jpeg', 'photo.jpg'],
])('%s, holding a %s, is saved as %s', (name, format, saved) => {
  expect(fileNames([{ name, format }])).toEqual([saved]);
});

test('repeats are numbered, and never take another photo’s own name', () => {
  expect(asJpegs(['a.jpg', 'A.JPG', 'a (2).jpg', 'a.jpg'])).toEqual([
    'a.jpg',
    'A (3).JPG',
    'a (2).jpg',
    'a (4).jpg',
  ]);
});

test('any names come out distinct, and legal on Windows and macOS', async () => {
  const name = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 255, size: 'max' }),
    fc.constantFrom('a', 'A.jpg', 'a (2)', 'nul', 'aux.tar.jpg', 'a.', ' ', '..', 'é', 'e\u0301'),
  );
  await fc.assert(
    fc.property(fc.array(name), (names) => {
      const saved = asJpegs(names);
      expect(new Set(saved.map((each) => each.normalize('NFD').toLowerCase())).size).toBe(
        names.length,
      );
      for (const each of saved) {
        expect(each).not.toMatch(/[<>:"/\\|?*]|^\.|^(con|nul|aux|prn)\./i);
        expect([...each].every((letter) => letter >= ' ')).toBe(true);
        expect(Buffer.byteLength(each)).toBeLessThanOrEqual(255);
      }
    }),
  );
});
