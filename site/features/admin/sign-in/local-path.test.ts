import { expect, test } from 'vitest';
import { localPath } from './local-path.ts';

const ORIGIN = 'https://photos.example';

test('a local path is kept, with its query', () => {
  expect(localPath('/admin/bookings?tab=all', ORIGIN)).toBe('/admin/bookings?tab=all');
});

test.each([
  null,
  '',
  'https://other.example',
  '//other.example',
  '/\\other.example',
  '/\t/other.example',
  '/.//other.example',
  'javascript:alert(1)',
])('%j is not followed', (next) => expect(localPath(next, ORIGIN)).toBeUndefined());
