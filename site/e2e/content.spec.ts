import { currentContent } from '../../booking-service/content/snapshot.ts';
import { makePhoto } from '../../booking-service/testing/photos.ts';
import { expect, expectAccessible, signIn, test } from './fixtures.ts';

const files = (...names) =>
  Promise.all(
    names.map(async (name) => ({ name, mimeType: 'image/jpeg', buffer: await makePhoto() })),
  );

async function expectLive(page, service) {
  await service.settle();
  await expect(page.getByRole('status', { name: 'Site' })).toHaveText('Live');
}

test.beforeEach(async ({ page }) => {
  page.on('dialog', (question) => question.accept());
  await signIn(page);
});

test('the owner replaces the samples with her own pictures @both', async ({ page, service }) => {
  const tiles = page.getByRole('list', { name: 'Portfolio' }).getByRole('button');
  const dialog = page.getByRole('dialog');

  await page.goto('/admin');
  await expect(page.getByText('0 of 8 done')).toBeVisible();
  await page.getByRole('link', { name: 'Remove the sample pictures' }).click();
  await expect(tiles.first()).toContainText('Sample');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Remove the samples' }).click();
  await expect(page.getByText('No pictures yet.')).toBeVisible();

  await page.getByLabel('Photos to add').setInputFiles(await files('a.jpg', 'b.jpg', 'c.jpg'));
  await expect(tiles).toHaveCount(3);

  await page.getByRole('button', { name: 'Select', exact: true }).click();
  await page.getByRole('button', { name: 'Select all' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Set category' }).click();
  await dialog.getByRole('button', { name: 'Couples' }).click();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(tiles).toContainText(['Couples', 'Couples', 'Couples']);
  await page.getByRole('button', { name: 'Done', exact: true }).last().click();

  await tiles.last().click();
  await dialog.getByLabel('Description').fill('Ana & Sam <at> the lake');
  await dialog.getByRole('button', { name: 'Focal point' }).press('ArrowLeft');
  await expect(dialog.getByRole('button', { name: '45% across' })).toBeVisible();
  await dialog.getByRole('button', { name: 'First' }).click();
  await expect(dialog).toContainText('Picture 1 of 3');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Save and next' }).click();
  await expect(dialog).toContainText('Picture 2 of 3');
  await dialog.getByRole('button', { name: 'Remove' }).click();
  await expect(tiles).toHaveCount(2);
  await expectLive(page, service);

  await page.goto('/portfolio');
  const shown = page.locator('main img');
  await expect(shown).toHaveCount(2);
  await expect(shown.first()).toHaveAttribute('alt', 'Ana & Sam <at> the lake');
  await expect.poll(() => shown.first().evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
});

test('she changes words, a price and a picture, and sees them go live @both', async ({
  page,
  service,
}) => {
  const tab = (name) =>
    page.getByRole('navigation', { name: 'Parts of the site' }).getByRole('link', { name });
  const save = () => page.getByRole('button', { name: 'Save' }).click();
  const dialog = page.getByRole('dialog');

  await page.goto('/admin/site/policies');
  const deposit = page.getByLabel('Deposit, in percent');
  await deposit.fill('130');
  await save();
  await expect(deposit).toBeFocused();
  await expect(deposit).toHaveAccessibleDescription('Please enter a number from 0 to 100.');
  await expectAccessible(page);
  await deposit.fill('30%');
  await page.reload();
  await expect(deposit).toHaveValue('30%');
  await save();
  await expect(page.getByText('Saved, and live.')).toBeVisible();

  await tab('Services').click();
  await page.getByRole('button', { name: /^Portraits/ }).click();
  await dialog.getByLabel('Price in dollars').fill('$1,250');
  await dialog.getByLabel('Minutes to reserve').fill('6 hours');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Change picture' }).click();
  await expect(dialog.last().getByRole('listitem').first()).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Photos to add').setInputFiles(await files('new.jpg'));
  await expect(dialog).toHaveCount(1);
  await dialog.getByLabel('Description', { exact: true }).fill('A new portrait');
  await save();
  await expect(page.getByText('$1,250 · 45–60 min')).toBeVisible();

  await tab('Testimonials').click();
  await page.getByRole('button', { name: 'Add a testimonial' }).click();
  await dialog.getByLabel('Their words').fill('Words for a test.');
  await dialog.getByLabel('Name').fill('A. Tester');
  await save();
  await expect(dialog).toHaveCount(0);
  await expectAccessible(page);

  for (const name of ['Home', 'About', 'Details']) {
    await tab(name).click();
    await expect(page.getByRole('button', { name: 'Save' })).toBeVisible();
    await expectAccessible(page);
  }
  await expectLive(page, service);

  expect(currentContent(service.context).services[0].minutes).toBe(360);
  await page.goto('/');
  await expect(page.getByText('Words for a test.')).toBeVisible();
  await page.goto('/services/portraits');
  await expect(page.getByRole('main')).toContainText('$1,250');
  await expect(page.getByAltText('A new portrait')).toBeVisible();
  await page.goto('/faq');
  await expect(page.getByRole('main')).toContainText('30% non-refundable deposit');
});
