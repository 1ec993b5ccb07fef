import fs from 'node:fs';
import path from 'node:path';
import { listPhotos } from '../../booking-service/photos/photos.ts';
import { book } from '../../booking-service/testing/bookings.ts';
import { addPhotos, looseFiles, makePhoto } from '../../booking-service/testing/photos.ts';
import { startProxy } from '../../booking-service/testing/proxy.ts';
import { test as base, expect, expectAccessible, signIn } from './fixtures.ts';
import { button } from './gestures.ts';

const MB = 1_000_000;

const test = base.extend({
  async booking({ service, page }, use) {
    await signIn(page);
    const booking = await book(service);
    await use({
      ...booking,
      page: `/admin/bookings/${booking.reference}?tab=photos`,
      photos: () => listPhotos(service.context, booking.id),
    });
  },
  async gateway({ service }, use) {
    const gateway = await startProxy(service.url, { limit: 10 * MB });
    await use(gateway);
    await gateway.stop();
  },
});

/** Writes files into a new folder, and answers with their paths. */
function folderOf(files) {
  const folder = fs.mkdtempSync(test.info().outputPath('card-'));
  return Object.entries(files).map(([name, bytes]) => {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, bytes);
    return file;
  });
}

/** Photos padded to 12 MB, which takes two chunks. */
async function largeFiles(count) {
  const files = {};
  for (let n = 1; n <= count; n += 1)
    files[`IMG_${n}.jpg`] = Buffer.concat([await makePhoto()], 12 * MB);
  return folderOf(files);
}

const tile = (page, name) => page.getByRole('listbox').getByRole('option', { name });

test('a folder goes in with a true count, and is then arranged, re-edited and pruned @both', async ({
  page,
  booking,
  hasTouch,
}) => {
  const first = await makePhoto();
  const [file] = folderOf({
    'a.jpg': first,
    'b.jpg': await makePhoto({ width: 400, height: 600 }),
    'day two/José & Zoë 李.jpg': await makePhoto(),
    'day two/a.jpg': first,
    'notes.jpg': 'Call Maya.',
    'IMG_1.CR3': 'raw',
    '.DS_Store': 'x',
    '._IMG_1.jpg': 'x',
    'IMG_1.xmp': 'x',
  });
  fs.utimesSync(file, 1, 1);
  await page.goto(booking.page);
  await expect(page.getByText('No photos yet.', { exact: false }).last()).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel('Folder to add').setInputFiles(path.dirname(file));
  await expect(
    page.getByText('3 photos added · 1 already here · 2 not added · 3 system files passed over'),
  ).toBeVisible();
  await expect(page.getByText('IMG_1.CR3 is a RAW file')).toBeVisible();
  await expect(page.getByText('notes.jpg is not a JPEG')).toBeVisible();
  await expect(page.getByText('in capture order')).toBeVisible();
  await expect(tile(page, 'José & Zoë 李.jpg').locator('img')).toHaveJSProperty(
    'naturalWidth',
    400,
  );
  await expectAccessible(page);

  const order = () =>
    booking
      .photos()
      .map(({ name }) => name[0])
      .join('');
  await tile(page, 'José').click();
  await button(page, 'Move').click();
  await tile(page, 'a.jpg').click();
  await expect.poll(order).toBe('Jab');
  await button(page, 'Later').click();
  await expect.poll(order).toBe('aJb');
  await expectAccessible(page);
  await button(page, 'Done').click();

  await expect(page.getByRole('listbox')).toBeFocused();
  for (const key of ['End', 'Space', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter', 'Enter'])
    await page.keyboard.press(key);
  await expect.poll(order).toBe('baJ');
  await button(page, 'Done').click();

  if (!hasTouch) {
    await tile(page, 'José').dragTo(tile(page, 'a.jpg'), { targetPosition: { x: 10, y: 40 } });
    await expect.poll(order).toBe('bJa');
  }

  await tile(page, 'a.jpg').click();
  await button(page, 'View').click();
  await expect(page.getByRole('dialog', { name: 'Photo viewer' })).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Make cover').click();
  await expect(tile(page, 'a.jpg')).toContainText('Cover');

  const earlier = booking.photos().find(({ name }) => name === 'a.jpg');
  await page.getByLabel('Photos to add').setInputFiles(folderOf({ 'a.jpg': await makePhoto() }));
  await expect(page.getByText('A photo has the name of an earlier one')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Replace').click();
  await expect(tile(page, 'a.jpg')).toHaveCount(1);
  expect(booking.photos().find(({ id }) => id === earlier.id).version).not.toBe(earlier.version);

  await tile(page, 'b.jpg').click();
  await button(page, 'Remove').click();
  await expectAccessible(page);
  await button(page, 'Remove for good').click();
  await expect(page.getByRole('listbox').getByRole('option')).toHaveCount(2);
  expect(order()).not.toContain('b');
});

test('ten 12 MB files pass a 10 MB proxy, through a pause, a lost connection and a restart', async ({
  page,
  service,
  booking,
  gateway,
}) => {
  gateway.holdFrom = 1;
  await page.goto(gateway.url + booking.page);
  await page.getByLabel('Photos to add').setInputFiles(await largeFiles(11));
  await expect.poll(() => gateway.held).toBe(3);
  await expect(page.getByText('Uploading: 0 of 11 done')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Pause all').click();
  await expect.poll(() => gateway.held).toBe(0);
  await button(page, 'Cancel IMG_2.jpg').click();
  await expect(page.getByText('Paused: 0 of 10 done')).toBeVisible();
  await expect.poll(() => looseFiles(service)).toHaveLength(4);

  gateway.isDown = true;
  await button(page, 'Resume all').click();
  await expect(page.getByText('The connection was lost.')).toBeVisible();
  await page
    .getByRole('navigation', { name: 'Admin' })
    .getByRole('link', { name: 'Today' })
    .click();
  await expect(page.getByRole('link', { name: `Photos for ${booking.reference}` })).toBeVisible();
  await expect(page.getByText('Reconnecting: 0 of 10 done')).toBeVisible();

  await service.restart();
  Object.assign(gateway, { isDown: false, holdFrom: Infinity });
  await expect(page.getByText('10 photos added · 1 canceled')).toBeVisible();
  expect(booking.photos().map(({ bytes }) => bytes)).toEqual(Array(10).fill(12 * MB));
  expect(gateway.passed).toBe(10 * 12 * MB + 8 * MB);
});

test('after a reload the same files carry on, in chunks as small as the proxy demands', async ({
  page,
  service,
  booking,
  gateway,
}) => {
  const files = [...folderOf({ 'early.jpg': await makePhoto() }), ...(await largeFiles(1))];
  Object.assign(gateway, { limit: 1 * MB, holdFrom: 5 * MB });
  await page.goto(gateway.url + booking.page);
  await page.getByLabel('Photos to add').setInputFiles(files);
  await expect(page.getByText('Uploading: 1 of 2 done')).toBeVisible();
  await expect.poll(() => gateway.held).toBe(1);

  page.once('dialog', (dialog) => dialog.accept());
  await page.reload();
  await expect(page.getByText('An upload stopped with 1 file to go.')).toBeVisible();
  await expect(tile(page, 'early.jpg')).toBeVisible();
  Object.assign(gateway, { holdFrom: Infinity, passed: 0 });

  await service.restart({ MIN_FREE_DISK_MB: '1000000000' });
  await page.getByLabel('Photos to add').setInputFiles(files);
  await expect(page.getByText('The server’s disk is nearly full.')).toBeVisible();
  await service.restart({ MIN_FREE_DISK_MB: '0' });
  gateway.passed = 0;
  await button(page, 'Resume all').click();

  await expect(page.getByText('1 photo added · 1 already here')).toBeVisible();
  expect(gateway.passed).toBe(7 * MB);
});

test('1,000 queued files and 3,000 photos put only a screenful on the page', async ({
  page,
  service,
  booking,
  gateway,
}) => {
  const [photo] = await addPhotos(service, booking.reference, ['first.jpg']);
  service.context.db.run(
    `WITH RECURSIVE numbers (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < 3000)
     INSERT INTO photos (id, booking_id, name, sort_name, created_at, version, state, format, width, height, bytes, crc32, sha256)
     SELECT n, ?, n || '.jpg', printf('z%04d', n), 0, n, 'processing', 'jpeg', 600, 400, 1, 0, n FROM numbers`,
    booking.id,
  );
  gateway.holdFrom = 0;
  await page.goto(gateway.url + booking.page);

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    for (let n = 0; n < 1000; n += 1) transfer.items.add(new File(['photo'], `DSC_${n}.jpg`));
    return transfer;
  });
  await page.getByRole('group', { name: 'Add photos' }).dispatchEvent('drop', { dataTransfer });
  await expect(page.getByText('Uploading: 0 of 1,000 done')).toBeVisible();

  await button(page, 'Select all').click();
  await expect(page.getByText('3,000 selected')).toBeVisible();
  await page.getByRole('listbox').press('End');
  await expect(tile(page, '3000.jpg')).toBeInViewport();
  expect(await page.locator('main *').count()).toBeLessThan(1500);

  await button(page, 'Clear').click();
  await tile(page, '3000.jpg').click();
  await button(page, 'Move').click();
  await button(page, 'First').click();
  await expect
    .poll(() =>
      booking
        .photos()
        .slice(0, 2)
        .map(({ name }) => name),
    )
    .toEqual(['3000.jpg', photo.name]);

  await button(page, 'Cancel the rest').click();
  await expect(page.getByText('0 photos added · 1,000 canceled')).toBeVisible();
});
