import fs from 'node:fs';
import { book } from '../../booking-service/testing/bookings.ts';
import { setContent } from '../../booking-service/testing/content.ts';
import { startStripe } from '../../booking-service/testing/stripe.ts';
import { expect, expectAccessible, signIn, test } from './fixtures.ts';

const withStripe = test.extend({
  async stripe({}, use) {
    const stripe = await startStripe();
    await use(stripe);
    stripe.stop();
  },
  env: ({ stripe }, use) => use(stripe.env),
});

const PRICED = { services: { portraits: { priceCents: 40000 } } };

async function acceptTerms(page) {
  await page.getByLabel('Your full name').fill('Maya Okafor');
  await page.getByRole('button', { name: 'Accept the terms' }).click();
  await expect(page.getByRole('group', { name: 'How to pay' })).toBeFocused();
}

/** Opens a document, and answers with all the text that the page would then print. */
async function printed(page, name) {
  await page.getByRole('button', { name }).first().click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectAccessible(page);
  await page.emulateMedia({ media: 'print' });
  const text = await page.locator('body').innerText();
  await page.emulateMedia({ media: null });
  await page.getByRole('button', { name: 'Close' }).click();
  return text;
}

withStripe(
  'a client accepts the terms, pays by card, and prints her receipt @both',
  async ({ page, service, stripe }) => {
    stripe.attach(service);
    await setContent(service, PRICED);
    const booking = await book(service, { status: 'confirmed' });
    await page.goto(booking.clientLink);
    const payments = page.getByRole('region', { name: 'Payments' });
    await expect(payments).toContainText('Deposit due$100');

    await page.getByRole('button', { name: 'Accept the terms' }).click();
    await expect(payments.getByRole('alert')).toHaveText(
      'Please type your name to accept the terms.',
    );
    await expectAccessible(page);
    await acceptTerms(page);

    stripe.mode = 'down';
    await page.getByRole('button', { name: 'Pay $100' }).click();
    await expect(payments.getByRole('alert')).toContainText('Stripe did not answer');
    stripe.mode = 'up';
    await page.getByRole('button', { name: 'Pay $100' }).click();
    await page.getByRole('link', { name: 'Back', exact: true }).click();
    await page.getByRole('button', { name: 'Pay $100' }).click();
    await page.getByRole('button', { name: 'Charge 10000 cents' }).click();

    await expect(payments).toContainText('Confirming your payment with Stripe…');
    await stripe.deliver(stripe.undelivered.pop());
    await expect(payments).toContainText('$100 has been received');
    await expectAccessible(page);

    const receipt = await printed(page, /^Receipt/);
    expect(receipt).toMatch(/Maya Okafor.*Payment · Stripe · Nov 1, 2027.*Balance\s+\$300/s);
    expect(receipt).not.toContain('Welcome');
    expect(await printed(page, 'Agreement')).toContain(
      'Accepted by Maya Okafor on November 1, 2027 at 8:00 AM ET.',
    );

    await page.getByRole('button', { name: 'Pay $300' }).click();
    await page.getByRole('button', { name: 'Charge 30000 cents' }).click();
    await expect(payments).toContainText('Confirming your payment');
    await stripe.deliver(stripe.undelivered.pop());
    await expect(payments).toContainText('Paid in full.');
  },
);

test('without Stripe, a client is shown the owner’s own instructions', async ({
  page,
  service,
}) => {
  await setContent(service, PRICED);
  const booking = await book(service, { status: 'confirmed' });
  await signIn(page);
  await page.goto('/admin/settings');
  await page.getByLabel('How to pay you directly').fill('Venmo @longleaf\nor Zelle 919 555 0100');
  await page.getByRole('button', { name: 'Save payment settings' }).click();
  await expect(page.getByText('Payment settings saved.')).toBeVisible();
  await expectAccessible(page);

  await page.context().clearCookies();
  await page.goto(booking.clientLink);
  await acceptTerms(page);
  await expect(page.getByRole('group', { name: 'How to pay' })).toContainText('Venmo @longleaf');
  await expectAccessible(page);
});

test('the owner prices a session, takes too much, refunds, exports and erases @both', async ({
  page,
  service,
}) => {
  await setContent(service, { services: { portraits: { priceCents: null } } });
  const booking = await book(service, { status: 'confirmed' });
  const press = (name) => page.getByRole('button', { name, exact: true }).first().click();
  const dialog = page.getByRole('dialog');
  const needs = page.getByRole('region', { name: 'Needs you' });
  await signIn(page);
  await page.goto('/admin');
  await expect(needs).toContainText('Prices to set');
  await needs.getByRole('link', { name: /Maya Okafor/ }).click();

  await press('Set the price');
  await dialog.getByLabel('Session price').fill('12,50');
  await dialog.getByLabel('Sales tax rate').fill('7.25');
  await press('Save quote');
  await expect(dialog.getByRole('alert')).toContainText('such as $1,250');
  await dialog.getByLabel('Session price').fill('$1,250');
  await press('Add a line');
  await dialog.getByLabel('Line for').fill('Park permit');
  await dialog.getByLabel('Amount', { exact: true }).fill('40.5');
  await dialog.getByLabel('Taxed', { exact: true }).uncheck();
  await press('Add a discount');
  await dialog.getByLabel('Amount off').fill('20%');
  await expect(dialog).toContainText('Total$1,113');
  await expectAccessible(page);
  await press('Save quote');
  await expect(page.getByText('The portal asks for a deposit of $278.25.')).toBeVisible();

  await press('Record a payment');
  await dialog.getByLabel('Amount').fill('1200');
  await expectAccessible(page);
  await press('Record payment');
  await expect(page.getByText('$87 more than the total has been paid.')).toBeVisible();
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);

  await page.goto('/admin');
  await needs.getByRole('button', { name: 'Refund' }).click();
  await expect(dialog.getByLabel('Amount')).toHaveValue('$87');
  await expectAccessible(page);
  await press('Record the refund');
  await expect(needs).toContainText('Nothing is waiting for you.');
  await page.getByText('Exact figures').click();
  await expect(page.getByRole('row', { name: /^November/ })).toHaveText('November1$1,113');
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Payments CSV' }).click();
  expect(fs.readFileSync(await (await download).path(), 'utf8')).toContain('Refund,Venmo,-87');

  await page.request.patch(`/api/admin/bookings/${booking.reference}`, {
    data: { status: 'finished' },
  });
  await page.goto('/admin/clients');
  await page.getByLabel('Find a client').fill('okafor');
  await expectAccessible(page);
  await page.getByRole('link', { name: /Maya Okafor/ }).click();
  await expect(page.getByRole('link', { name: 'Export records' })).toBeVisible();
  await expectAccessible(page);
  await press('Erase this client');
  await dialog.getByLabel('Type the client’s name').fill('maya okafor');
  await expectAccessible(page);
  await press('Erase for good');
  await expect(page.getByText('No clients yet.')).toBeVisible();
});
