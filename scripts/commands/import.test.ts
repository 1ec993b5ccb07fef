import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { currentContent } from '../../booking-service/content/snapshot.ts';
import { makePhoto } from '../../booking-service/testing/photos.ts';
import { testService } from '../../booking-service/testing/vitest.ts';

function runImport(service, ...args) {
  const cli = path.join(import.meta.dirname, '../cli.ts');
  const options = { cwd: service.dataDir, env: { DATA_DIR: service.dataDir } };
  return promisify(execFile)(process.execPath, [cli, 'import', ...args], options).catch(
    (error) => error,
  );
}

test('a folder fills the portfolio of a running site in order, and what is left out is named', async () => {
  const service = await testService({ now: Date.now() + 3_600_000 });
  const files = {
    'IMG_10.jpg': await makePhoto({ width: 310 }),
    'IMG_2.png': await makePhoto({ width: 302, format: 'png' }),
    'couples/a.jpg': await makePhoto({ width: 301 }),
    'Smith wedding/b.jpg': await makePhoto({ width: 320 }),
    '.DS_Store': 'x',
    'IMG_2.xmp': 'x',
    'IMG_2.CR3': 'x',
    'notes.jpg': 'Dear diary',
  };
  for (const [name, data] of Object.entries(files)) {
    const file = path.join(service.dataDir, 'shoot', name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, data);
  }

  const first = await runImport(service, 'shoot');
  expect(first.stdout).toContain('4 added, 0 already there, 2 left out.');
  for (const said of ['6/6 files', 'IMG_2.CR3 is a RAW file', 'notes.jpg is not a JPEG']) {
    expect(first.stderr).toContain(said);
  }
  expect(first.code).toBe(1);

  await service.settle();
  const { portfolio } = currentContent(service.context);
  expect(portfolio.slice(0, 4).map(({ width, category }) => [width, category])).toEqual([
    [301, 'couples'],
    [302, null],
    [310, null],
    [320, null],
  ]);
  expect((await runImport(service, 'shoot/couples')).stdout).toContain('0 added, 1 already there');
});

test('a folder that is not there is named', async () => {
  const { code, stderr } = await runImport(await testService(), 'nowhere');
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^Cannot read the folder nowhere/)]);
});
