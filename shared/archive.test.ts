import { crc32 } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { archiveLength, zipRange, zipStream } from './archive.ts';

function archiveOf(contents, date = '2027-11-13') {
  const opened = [];
  const files = contents.map(([name, data]) => ({
    name,
    data,
    bytes: data.length,
    crc32: crc32(data),
  }));
  async function* read(file) {
    opened.push(file.name);
    for (let at = 0; at < file.data.length; at += 64) yield file.data.subarray(at, at + 64);
  }
  return { files, date, read, opened };
}

const collect = async (chunks) => Buffer.concat(await Array.fromAsync(chunks));
const frames = (count) =>
  Array.from({ length: count }, (_, at) => [`${at}.jpg`, Buffer.alloc(1000, at)]);

test('every range of a zip is the same bytes as that part of the whole, whose length is foretold', async () => {
  const name = fc.string({ unit: 'grapheme', maxLength: 12 }).map((stem) => `${stem}.jpg`);
  const contents = fc.array(fc.tuple(name, fc.uint8Array({ maxLength: 300 })), { minLength: 1 });
  const date = fc
    .date({ min: new Date('1990-01-01'), max: new Date('2090-01-01'), noInvalidDate: true })
    .map((day) => day.toISOString().slice(0, 10));
  await fc.assert(
    fc.asyncProperty(contents, date, fc.nat(), fc.nat(), async (members, day, one, other) => {
      const archive = archiveOf(members, day);
      const whole = await collect(zipStream(archive));
      expect(whole.length).toBe(archiveLength(archive.files));

      const [start, end] = [one % whole.length, other % whole.length].sort((a, b) => a - b);
      expect(await collect(zipRange(archive, { start, end }))).toEqual(
        whole.subarray(start, end + 1),
      );
      const tail = await collect(zipRange(archive, { start, end: whole.length - 1 }));
      expect(tail).toEqual(whole.subarray(start));
    }),
  );
});

test('a resumed zip reads only the files that it still needs', async () => {
  const archive = archiveOf(frames(10));
  await collect(zipRange(archive, { start: 8.5 * 1051, end: archiveLength(archive.files) - 1 }));
  expect(archive.opened).toEqual(['8.jpg', '9.jpg']);
});

test('files are opened one at a time, and none after the reader has gone', async () => {
  const archive = archiveOf(frames(10));
  const zip = zipStream(archive);
  for (let count = 0; count < 5; count += 1) await zip.next();
  await zip.return(undefined);
  expect(archive.opened).toEqual(['0.jpg']);
});

test.each([-1, 1])(
  'a file that is %i byte off its stated length fails the zip, by name',
  async (error) => {
    const archive = archiveOf(frames(3));
    archive.files[1].bytes += error;
    await expect(collect(zipStream(archive))).rejects.toThrow('1.jpg could not be read in full.');
  },
);

test('a zip is the same in every time zone', async () => {
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv('TZ', 'Asia/Tokyo');
  const inTokyo = await collect(zipStream(archiveOf(frames(2))));
  vi.stubEnv('TZ', 'America/Los_Angeles');
  expect(await collect(zipStream(archiveOf(frames(2))))).toEqual(inTokyo);
});

test('a file with one byte changed fails the zip before its member ends', async () => {
  const changed = [];
  const archive = { ...archiveOf(frames(3)), onChanged: ({ name }) => changed.push(name) };
  archive.files[1].data[500] ^= 1;
  await expect(collect(zipStream(archive))).rejects.toThrow('1.jpg is not as it was stored.');
  const twoMembers = { start: 1200, end: 2 * 1051 - 1 };
  await expect(collect(zipRange(archive, twoMembers))).rejects.toThrow('1.jpg');
  expect(changed).toEqual(['1.jpg', '1.jpg']);
});
