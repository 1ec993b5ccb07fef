import { expect, expectAccessible, signIn, test } from './fixtures.ts';

test('on a phone, every place in the admin is reached from the foot of the screen @phone', async ({
  page,
}) => {
  await signIn(page);
  await page.goto('/admin');
  const bar = page.getByRole('navigation', { name: 'Admin' });
  await expect(bar.getByRole('link')).toHaveText(['Today', 'Bookings', 'Calendar', 'Mail']);
  const { y, height } = await bar.boundingBox();
  expect(y + height).toBe(page.viewportSize().height);

  await bar.getByRole('button', { name: 'More' }).tap();
  const more = page.getByRole('dialog', { name: 'More' });
  await expect(more.getByRole('link')).toHaveText(['Site', 'Clients', 'Settings', 'Status']);
  await expectAccessible(page);
  await more.getByRole('link', { name: 'Settings' }).tap();
  await expect(page).toHaveURL('/admin/settings');
  await expect(more).toBeHidden();
});

test('a screen that cannot load shows the error screen, and Reload recovers', async ({ page }) => {
  await signIn(page);
  await page.route('**/settings-page*.js', (route) => route.abort());
  await page.goto('/admin/settings');
  const title = page.getByRole('heading', { level: 1 });
  await expect(title).toHaveText('Unexpected Application Error');
  await expect(page.getByRole('link', { name: 'Go home' })).toHaveAttribute('href', '/');
  await expect(page.locator('pre')).toHaveCount(0);
  await expectAccessible(page);

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(title).toHaveText('Settings');
});
