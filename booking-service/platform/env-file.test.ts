import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../testing/folders.ts';
import { loadEnvFile } from './env-file.ts';

function load(contents, env = {}) {
  const file = path.join(tempFolder(), '.env');
  fs.writeFileSync(file, contents);
  loadEnvFile(file, env);
  return env;
}

const SETTINGS = 'DATA_DIR=/srv/photos # the big disk\nADMIN_PASSWORD="pines#and light"\n';

test.each([
  ['plain text', SETTINGS],
  ['a byte order mark', `\uFEFF${SETTINGS}`],
  ['Windows line ends', SETTINGS.replaceAll('\n', '\r\n')],
  ['old Mac line ends', SETTINGS.replaceAll('\n', '\r')],
])('a file with %s gives every setting', (_form, contents) => {
  expect(load(contents)).toEqual({ DATA_DIR: '/srv/photos', ADMIN_PASSWORD: 'pines#and light' });
});

test('the environment wins over the file', () => {
  expect(load(SETTINGS, { DATA_DIR: 'mine' }).DATA_DIR).toBe('mine');
});

test('a file that would be misread is refused, with the cause', () => {
  expect(() => load(Buffer.from(SETTINGS, 'utf16le'))).toThrow('save it as UTF-8');
  expect(() => load(SETTINGS.replaceAll('"', ''))).toThrow('ADMIN_PASSWORD: has a #');
});
