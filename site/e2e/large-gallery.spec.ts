import { gzipSync } from 'node:zlib';
import {
  deliveredGallery,
  inflate,
  listCopies,
  openZip,
} from '../../booking-service/testing/galleries.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { button, lesserTools, tile, withShareSheet } from './gallery-page.ts';
import { download, heading, viewer } from './gestures.ts';

test('with 3,000 photos the cover comes before React, and the page stays light @both', async ({
  page,
  isMobile,
  service,
}) => {
  const { booking, photos, owner } = await deliveredGallery(service, 1);
  listCopies(service, photos[0], 2999);
  const picture = await owner.request(`/api/visits/${booking.id}/photos/${photos[0].id}/400`);
  const body = Buffer.from(await picture.arrayBuffer());
  await page.route(/photos\/\w+\/\d+$/, (route) => route.fulfill({ body }));

  const held = Promise.withResolvers();
  let scriptBytes = 0;
  await page.route('**/*.js', async (route) => {
    await held.promise;
    const response = await route.fetch();
    scriptBytes += gzipSync(await response.body()).length;
    await route.fulfill({ response });
  });
  await page.goto(booking.clientLink, { waitUntil: 'commit' });
  await expect(heading(page)).toHaveText('Welcome, Maya Okafor');
  await expect(page.getByAltText('The cover photo')).toHaveJSProperty('naturalWidth', 400);
  held.resolve();
  await expect(button(page, 'Download Selected')).toContainText('3,000');
  expect(scriptBytes).toBeLessThan(90_000);

  await page.getByText('To allow one').scrollIntoViewIfNeeded();
  await tile(page, 'shoot-2999.jpg').click();
  expect(await page.locator('[aria-setsize]').count()).toBeLessThan(60);
  await expect(viewer(page)).toContainText('3000 of 3000');
  await page.keyboard.press('ArrowRight');
  await expect(page).toHaveURL(new RegExp(`#photo=${photos[0].id}$`));
  await expectAccessible(page);

  // A lightbox that opens before the whole list has come takes in the rest.
  const list = Promise.withResolvers();
  await page.route(/\/photos(\?|$)/, (route) => list.promise.then(() => route.continue()));
  await page.reload();
  await expect(viewer(page)).toContainText('1 of 3000');
  list.resolve();
  await expect(viewer(page).getByAltText('shoot-2999.jpg')).toBeAttached();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Escape');
  await expect(tile(page, 'shoot-2999.jpg')).toBeInViewport();
  await expect(page.getByRole('link', { name: 'shoot-2999.jpg', exact: true })).toBeFocused();

  await expect(page).not.toHaveURL(/#photo=/);
  const tools = await lesserTools(page, isMobile);
  await tools.getByLabel('Order').selectOption('Newest first');
  await button(tools, 'Slideshow').click();
  await expect(page).toHaveURL(/#photo=/);
  await expect(viewer(page)).not.toContainText('1 of 3000');
  await button(viewer(page), 'Pause slideshow').click();
});

test('past 150 MB, Download All is the browser’s own download @phone', async ({
  page,
  service,
}) => {
  const { booking, photos } = await deliveredGallery(service, 13);
  await inflate(service, photos, 12_000_000);
  const fetched = [];
  page.on('request', (request) => request.url().endsWith('/original') && fetched.push(request));
  await page.goto(booking.clientLink);
  await expect(button(page, 'Download All')).toContainText('156 MB');
  const all = await download(page, () => button(page, 'Download All').click());
  expect([all.suggestedFilename(), new URL(all.url()).pathname]).toEqual([
    'all-photos.zip',
    `/api/visits/${booking.id}/archive`,
  ]);
  expect(openZip(await all.path()).size).toBe(13);
  expect(fetched).toEqual([]);
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) Safari/604.1' });

  test('Save to Photos hands the files to the share sheet @phone', async ({ page, service }) => {
    const { booking, photos } = await deliveredGallery(service, 2);
    await withShareSheet(page);
    await page.goto(booking.shareLink);
    await button(page, 'Save to Photos').click();
    await button(page, 'Save 2 photos').click();
    await expect(page.getByText('That is all 2 photos.')).toBeVisible();
    await expectAccessible(page);
    expect(await page.evaluate(() => window.shared)).toEqual([
      photos.map(({ name, bytes }) => ({ name, type: 'image/jpeg', size: bytes })),
    ]);
  });

  test('each bar of controls keeps to one line at 320 px @phone', async ({ page, service }) => {
    const { booking } = await deliveredGallery(service, 2);
    await withShareSheet(page);
    await page.setViewportSize({ width: 320, height: 640 });
    await page.goto(booking.clientLink);
    await button(page, 'Favorite IMG_1.jpg').waitFor();
    const all = await button(page, 'Download All').boundingBox();
    expect(await button(page, 'Download Selected').boundingBox()).toMatchObject({
      y: all.y,
      height: 44,
    });

    const tab = await button(page, 'All photos').boundingBox();
    expect(await button(page, 'More').boundingBox()).toMatchObject({ y: tab.y });

    await page.getByAltText('IMG_1.jpg').click();
    await expect(button(page, 'Note')).toBeVisible();
    await expect(page.locator('.lightbox-bar')).toHaveCSS('height', '64px');
  });
});

test('a phone keeps the lesser tools under More, which a tap beside it closes @phone', async ({
  page,
  service,
}) => {
  const { booking } = await deliveredGallery(service, 2);
  await page.goto(booking.clientLink);
  await button(page, 'More').click();
  const more = page.getByRole('dialog', { name: 'More' });
  await more.getByLabel('Order').selectOption('Newest first');
  await expect(page.locator('#photos li img').first()).toHaveAttribute('alt', 'IMG_2.jpg');
  await expectAccessible(page);
  await page.touchscreen.tap(100, 100);
  await expect(more).toBeHidden();

  await button(page, 'More').click();
  await button(more, 'Share').click();
  await expect(page.getByLabel('Share link')).toHaveValue(booking.shareLink);
  await button(page, 'Close').click();
  await expect(button(page, 'More')).toBeFocused();
});
