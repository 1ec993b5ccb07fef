import { originalKey } from '../../booking-service/photos/keys.ts';
import { book } from '../../booking-service/testing/bookings.ts';
import { deliveredGallery, digestOf, openZip } from '../../booking-service/testing/galleries.ts';
import { DAY } from '../../shared/time.ts';
import { expect, expectAccessible, signIn, test } from './fixtures.ts';
import { button, lesserTools, tile, withShareSheet } from './gallery-page.ts';
import { download, heading, viewer } from './gestures.ts';

test('a code opens the gallery, and the chosen photos download @both', async ({
  page,
  service,
}) => {
  const { booking, photos } = await deliveredGallery(service, [
    'a.jpg',
    'b.jpg',
    'José & Zoë 李.jpg',
  ]);
  const empty = await book(service);
  const enter = async (code) => {
    await page.getByLabel('Access code').fill(code);
    await button(page, 'Open Gallery').click();
  };
  await withShareSheet(page);
  await page.goto('/client-gallery');
  await expect(page.getByLabel('Access code')).toHaveAttribute('type', 'password');
  await expect(button(page, 'Open Gallery')).toBeDisabled();
  await enter('  ');
  await expect(page.getByRole('alert')).toHaveText('Enter your access code.');
  await enter('wrong');
  await expect(page.getByRole('alert')).toHaveText(
    'Invalid access code. Double-check and try again.',
  );
  await expectAccessible(page);
  await page.route('**/api/access', (route) => route.abort(), { times: 1 });
  await enter(empty.accessCode);
  await expect(page.getByRole('alert')).toHaveText(
    'There was a problem checking your code. Please try again.',
  );
  await enter(empty.accessCode);
  await expect(page.getByText('No images yet for this gallery.')).toBeVisible();
  await button(page, 'Use a different code').click();

  await enter(booking.accessCode.toLowerCase());
  await expect(heading(page)).toHaveText('Maya Okafor');
  for (const fact of [booking.reference, 'Sat, Nov 13 · 4:00 PM ET'])
    await expect(page.getByText(fact)).toBeVisible();
  await page.getByRole('link', { name: 'View photos' }).click();
  const selectAll = page.getByLabel('Select all');
  await expect(selectAll).toBeChecked();
  await expect(button(page, /^Favorite|Share|Save to Photos/)).toHaveCount(0);
  await expectAccessible(page);

  await page.getByLabel('Select b.jpg').uncheck();
  await expect(selectAll).toBeChecked({ indeterminate: true });
  const chosen = await download(page, () => button(page, 'Download Selected').click());
  expect([chosen.suggestedFilename(), chosen.url().slice(0, 5)]).toEqual([
    'selected-images.zip',
    'blob:',
  ]);
  expect(Object.fromEntries(openZip(await chosen.path()))).toEqual({
    'a.jpg': await digestOf(service, photos[0]),
    'José & Zoë 李.jpg': await digestOf(service, photos[2]),
  });
  const original = await download(page, () =>
    page.getByRole('link', { name: 'Original' }).first().click(),
  );
  expect(original.suggestedFilename()).toBe('a.jpg');

  await selectAll.check();
  await selectAll.uncheck();
  await button(page, 'Download Selected').click();
  await expect(page.getByRole('alert')).toContainText('No files selected');

  await page.route('**/original', (route) => route.abort(), { times: 1 });
  await button(page, 'Download All').click();
  await expect(page.getByRole('alert')).toContainText('Download failed. It stopped at a.jpg.');

  await service.context.store.remove(originalKey(photos[1]));
  const all = await download(page, () => button(page, 'Download All').click());
  expect([all.suggestedFilename(), openZip(await all.path()).size]).toEqual(['all-images.zip', 2]);
  await expect(page.getByRole('alert')).toContainText('could not be read: b.jpg');
  await expectAccessible(page);
  expect(await page.evaluate(() => window.shared)).toEqual([]);
});

test('the portal remembers her, keeps no key about, and forgets her at sign-out @both', async ({
  page,
  context,
  service,
}) => {
  const { booking, owner, admin } = await deliveredGallery(service, 2, { stage: null });
  const kept = () => page.evaluate(() => [location.href, ...Object.values(localStorage)].join());
  await page.goto('/client-portal?ref=000000');
  await expect(page.getByRole('alert')).toHaveText(
    'Invalid reference code. Double-check and try again.',
  );
  await page.evaluate(
    (reference) => localStorage.setItem('clientRef', reference),
    booking.reference,
  );
  await page.route('**/api/access', (route) => route.abort(), { times: 1 });
  await page.reload();
  await expect(page.getByRole('alert')).toHaveText(
    'There was a problem opening your portal. Please try again.',
  );
  await page.reload();
  await expect(heading(page)).toHaveText('Welcome, Maya Okafor');
  for (const text of [
    'Confirmed',
    'Portraits · 45–60 min',
    'No images yet for this booking.',
    'open the private link',
  ]) {
    await expect(page.getByText(text)).toBeVisible();
  }
  await expectAccessible(page);

  await page.goto(booking.clientLink);
  await expect(page.getByRole('heading', { name: 'Payments', exact: true })).toBeVisible();
  expect(await kept()).not.toContain(booking.clientLink.split('=')[1]);

  await owner.post(`${admin}/deliver`);
  await page.goto(`/client-portal?ref=${booking.reference}`);
  await expect(button(page, 'Favorite IMG_1.jpg')).toBeAttached();
  await page.route('**/zip-in-browser*', (route) => route.abort(), { times: 1 });
  await button(page, 'Download All').click();
  await expect(page.getByRole('alert')).toContainText('Preparing ZIP failed.');
  await page.goto('/client-portal');
  const chosen = await download(page, () => button(page, 'Download Selected').click());
  expect(chosen.suggestedFilename()).toBe('selected-photos.zip');
  await page.reload();
  await expect(button(page, 'Booking & payments')).toBeAttached();
  await page.getByRole('link', { name: 'Your booking' }).click();
  await expect(page.getByRole('heading', { name: 'Payments', exact: true })).toBeInViewport();
  await expect(button(page, 'Move session')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Sign out').click();
  await expect(button(page, 'Open Portal')).toBeVisible();
  expect(await kept()).toBe(`${service.url}/client-portal`);
  expect(await context.cookies()).toEqual([]);
  expect(await page.content()).not.toMatch(/Maya|\/api\/visits\/\w{16}/);

  await page.goto(booking.clientLink);
  await expect(heading(page)).toHaveText('Welcome, Maya Okafor');
  await owner.post(`${admin}/reset-access`);
  await page.reload();
  await expect(page.getByRole('alert')).toHaveText(
    'This visit has ended. Open your link or code again.',
  );
  expect(await kept()).toBe(`${service.url}/client-portal`);
});

test('after many wrong guesses the portal asks for the email too', async ({ page, service }) => {
  const booking = await book(service);
  for (let count = 0; count < 20; count += 1)
    await service.visitor().post('/api/access', { code: '000000' });
  await page.goto(`/client-portal?ref=${booking.reference}`);
  await page.getByLabel('Email', { exact: true }).fill(booking.email);
  await button(page, 'Open Portal').click();
  await expect(heading(page)).toHaveText('Welcome, Maya Okafor');
});

test('proofs are sent, picked, finished, shown with consent, and closed @both', async ({
  page,
  isMobile,
  service,
}) => {
  const { booking } = await deliveredGallery(service, 3, { stage: null });
  const adminPage = `/admin/bookings/${booking.reference}?tab=photos`;
  await signIn(page);
  await page.goto(adminPage);
  await page.getByRole('link', { name: 'Preview as client' }).click();
  await expect(page.getByText('cannot see these photos until you deliver')).toBeVisible();
  await page.getByRole('link', { name: 'Close preview' }).click();
  await page.getByText('no last day, any number of picks').click();
  await page.getByLabel('Number of picks').fill('1');
  await page.getByLabel('Last day').fill('2027-11-20');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByText('open through Nov 20, 2027, 1 pick')).toBeVisible();
  await button(page, 'Send proofs first').click();
  await expectAccessible(page);
  await button(page.getByRole('dialog'), 'Send proofs').click();
  await expect(page.getByText('Proofs sent')).toBeVisible();

  await page.goto(booking.clientLink);
  await button(page, 'Favorite IMG_1.jpg').click();
  await button(page, 'Favorite IMG_2.jpg').click();
  await expect(button(page, 'Download')).toHaveCount(0);
  await button(page, 'Send my picks').click();
  await expect(page.getByRole('alert')).toContainText('Please remove 1 favorite.');
  await page.route('**/marks/*', (route) => route.abort(), { times: 1 });
  await button(page, 'Favorite IMG_1.jpg').click();
  await expect(page.getByRole('alert')).toContainText('Check your connection');
  await expect(button(page, 'Favorite IMG_1.jpg')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Favorite IMG_1.jpg').click();

  await tile(page, 'IMG_2.jpg').click();
  await button(viewer(page), 'Note').click();
  await page.getByLabel('Your note on IMG_2.jpg').fill('Warmer, please');
  await expectAccessible(page);
  await button(page, 'Save note').click();
  await button(viewer(page), 'Portfolio').click();
  await page.getByLabel('This photo may appear in the portfolio').check();
  await page.goBack();
  await button(page, 'Send my picks').click();
  await expect(page.getByText('Sent to your photographer.')).toBeVisible();
  await expectAccessible(page);

  await page.goto(adminPage);
  await expect(page.getByText('Warmer, please')).toBeVisible();
  await expect(button(page, 'Copy for Lightroom')).toBeVisible();
  await expect(button(page, 'Add to portfolio')).toHaveCount(1);
  await expectAccessible(page);
  await button(page, 'Deliver to client').click();
  await expect(page.getByText('Your client gets 1 photo to view')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Include unpicked proofs').click();
  await expect(page.getByText('Left out of the finished gallery')).toBeHidden();
  await button(page, 'Deliver now').click();
  await expect(page.getByText('Delivered', { exact: true })).toBeVisible();

  await page.goto(booking.clientLink);
  await button(await lesserTools(page, isMobile), 'Share').click();
  await expect(page.getByLabel('Share link')).toHaveValue(booking.shareLink);
  await page.keyboard.press('Escape');
  await button(page, 'Favorites 1').click();
  const tools = await lesserTools(page, isMobile);
  await tools.getByLabel('Download size').selectOption('Web size');
  await page.keyboard.press('Escape');
  const favorites = await download(page, () => button(page, 'Download Favorites').click());
  expect([...openZip(await favorites.path()).keys()]).toEqual(['IMG_2.jpg']);

  await service.advance(21 * DAY);
  await page.reload();
  await expect(
    page.getByText('This gallery was open through Saturday, November 20, 2027.'),
  ).toBeVisible();
  await button(page, 'Withdraw my permission').click();
  await expect(page.getByText('None of your photos will appear')).toBeVisible();
});
