import { createSetupLink } from '../../booking-service/access/owner.ts';
import { OWNER } from '../../booking-service/testing/service.ts';
import { expect, expectAccessible, signIn, test } from './fixtures.ts';

async function submit(page, { email, password }, button = 'Sign in') {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: button }).click();
}

test('a guarded page checks access, asks her to sign in, and then opens @both', async ({
  page,
}) => {
  const gate = Promise.withResolvers();
  await page.route('**/api/admin/session', (route) => gate.promise.then(() => route.continue()));
  await page.goto('/admin/settings');
  await expect(page.getByText('Checking access…').first()).toBeVisible();
  gate.resolve();

  await page.getByRole('button', { name: 'Sign in' }).click();
  await expect(page.getByRole('alert')).toHaveText('Enter email and password.');
  await submit(page, { ...OWNER, password: 'wrong' });
  await expect(page.getByRole('alert')).toHaveText('Invalid email or password.');
  const fault = { error: { code: 'unexpected', message: 'Something went wrong.' } };
  await page.route('**/api/admin/login', (route) => route.fulfill({ status: 500, json: fault }), {
    times: 1,
  });
  await submit(page, OWNER);
  await expect(page.getByRole('alert')).toHaveText('Sign-in failed. Please try again.');
  await page.getByRole('button', { name: 'Show' }).click();
  await expect(page.getByLabel('Password')).toHaveAttribute('type', 'text');
  await expectAccessible(page);

  await submit(page, OWNER);
  await page.getByLabel('Current password').fill(OWNER.password);
  await page.getByLabel('New password').fill('a heron in the marsh');
  await page.getByRole('button', { name: 'Change password' }).click();
  await expect(page.getByText('Password changed.')).toBeVisible();
  await expectAccessible(page);
});

test('`next` never leads off the site', async ({ page, service }) => {
  await page.goto('/admin/login?next=//localhost:1/');
  await submit(page, OWNER);
  await expect(page).toHaveURL(`${service.url}/admin`);
});

test('mail, inquiries and status can be read and acted on @both', async ({ page, service }) => {
  await service
    .visitor()
    .post('/api/inquiries', { name: 'Zoë', email: 'zoe@example.com', message: '<b>Spring?</b>' });
  await signIn(page);
  await page.goto('/admin');
  await expect(page.getByText('Nothing is backed up off this machine.')).toBeVisible();
  await page.getByRole('link', { name: 'What to do' }).click();
  await expect(page.getByText('Set BACKUP_TO')).toBeVisible();
  await expectAccessible(page);

  await page.goto('/admin/mail');
  await expect(page.getByText('<b>Spring?</b>', { exact: true })).toBeVisible();
  await page.getByText('Not sent', { exact: true }).click();
  await expect(page.getByText('Zoë wrote to you')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Mark as answered' }).click();
  await expect(page.getByText('Answered', { exact: true })).toBeVisible();
});

test.describe('with no owner yet', () => {
  test.use({ env: { ADMIN_EMAIL: '', ADMIN_PASSWORD: '' } });

  test('the set-up link makes her sign-in and opens the dashboard @both', async ({
    page,
    service,
  }) => {
    await page.goto(createSetupLink(service.context));
    await submit(page, { ...OWNER, password: 'short' }, 'Create my sign-in');
    await expect(page.getByRole('alert')).toContainText('at least 15 characters');
    await expectAccessible(page);
    await submit(page, OWNER, 'Create my sign-in');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Today');
  });
});
