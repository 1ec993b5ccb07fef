import { calendar, event, startCalendarHost } from '../../booking-service/testing/calendars.ts';
import { expect, expectAccessible, signIn, test } from './fixtures.ts';

test.use({ env: { ALLOW_PRIVATE_CALENDARS: 'true' } });

test('the owner adds her calendar, sees it fail, and removes it', async ({ page }) => {
  const signInPage = '<!doctype html><title>Sign in</title>';
  const host = await startCalendarHost(signInPage);
  await signIn(page);
  await page.goto('/admin/calendar/hours');
  const panel = page.getByRole('region', { name: 'Your own calendars' });
  const add = panel.getByRole('button', { name: 'Add calendar' });

  await panel.getByLabel('Calendar address').fill(host.url);
  await add.click();
  await expect(panel.getByRole('alert')).toContainText('gave a web page');
  await expectAccessible(page);

  host.answer = calendar('X-WR-CALNAME:Family', event('Away', 'DTSTART;VALUE=DATE:20271110'));
  await add.click();
  await expect(panel.getByRole('heading', { name: 'Family' })).toBeVisible();
  await expect(panel).toContainText('1 busy time ahead');
  await expect(panel.getByLabel('Calendar address')).toBeEmpty();

  host.answer = signInPage;
  await panel.getByRole('button', { name: 'Read now' }).click();
  await expect(panel.getByRole('alert')).toContainText('still blocks your time');
  await panel.getByText('Where do I find the address?').click();
  await expectAccessible(page);

  page.once('dialog', (dialog) => dialog.accept());
  await panel.getByRole('button', { name: 'Remove' }).click();
  await expect(panel.getByRole('heading', { name: 'Family' })).toBeHidden();
  host.stop();
});
