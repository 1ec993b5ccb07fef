import { gzipSync } from 'node:zlib';
import { requireByReference } from '../../booking-service/bookings/booking.ts';
import { book } from '../../booking-service/testing/bookings.ts';
import { setContent } from '../../booking-service/testing/content.ts';
import {
  fillDetails,
  pickTime,
  reachDetails,
  referenceShown,
  timeNamed,
} from './booking-wizard.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { press } from './gestures.ts';

const heading = (page, name) => page.getByRole('heading', { name });

test('a visitor books an outdoor session at golden hour, and loses nothing on the way @both', async ({
  page,
  service,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await setContent(service, { services: { couples: { priceCents: 38500 } } });
  await page.goto('/booking?service=Couples');
  await expect(page.getByRole('radio', { name: /^Couples/ })).toBeChecked();
  await expectAccessible(page);
  await press(page, 'Continue');

  await expect(heading(page, 'When suits you?')).toBeFocused();
  await pickTime(page, 'November 13', '6:30 PM');
  await expect(page.getByText(/Golden hour 4:\d\d PM · Sunset 5:\d\d PM/)).toBeVisible();
  await expect(timeNamed(page, '4:00 PM')).toHaveAccessibleName('4:00 PM Golden hour');
  await expect(timeNamed(page, '1:30 PM')).toHaveAccessibleName('1:30 PM Quick pick');
  await expectAccessible(page);
  await press(page, 'Continue');

  await expect(heading(page, 'A little about you')).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expect(page.getByLabel('Studio', { exact: true })).toBeChecked();
  await press(page, 'Continue');
  await expect(page.getByText('Missing contact details')).toBeVisible();
  await expect(page.getByLabel('Name', { exact: true })).toBeFocused();
  await fillDetails(page, { name: 'Zoë <b>李</b>', email: 'zoe@example' });
  await expect(page.getByText('Please enter a valid email address.')).toBeVisible();
  await page.getByLabel('Outdoors').check();
  await expect(page.getByText('This session would end after sunset.')).toBeVisible();
  await page.getByLabel('Town or ZIP').fill('Qqqzzz');
  await page.getByLabel('Notes').fill('Two of us and a dog.');
  await expect(page.getByLabel('Town or ZIP')).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(page);

  await page.getByLabel('Email', { exact: true }).fill(' Zoe@Example.com ');
  await page.getByLabel('Town or ZIP').fill('  DURHAM ');
  await expect(
    page.getByText(/Durham, NC is about \d+ miles away: an estimated \$15/),
  ).toBeVisible();
  await press(page, 'Move to golden hour, 4:00 PM');
  await expect(page.getByText('Your time is now Sat, Nov 13 · 4:00 PM ET.')).toBeVisible();

  await page.reload();
  await expect(page.getByLabel('Notes')).toHaveValue('Two of us and a dog.');
  await page.goBack();
  await expect(timeNamed(page, '4:00 PM')).toBeChecked();
  await page.goForward();
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Zoë <b>李</b>');
  await press(page, 'Continue');

  await expect(page.locator('form')).toContainText(/Total\$400.*Deposit.*\$100/);
  await expectAccessible(page);
  await press(page, 'Submit request');
  const reference = await referenceShown(page);
  expect(requireByReference(service.context, reference)).toMatchObject({
    serviceId: 'couples',
    date: '2027-11-13',
    time: '16:00',
    name: 'Zoë <b>李</b>',
    email: 'zoe@example.com',
    location: 'Outdoors',
    travelFeeCents: 1500,
    notes: 'Two of us and a dog.',
  });
  await expect(page.getByText('confirmation within 24 hours')).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await press(page, 'Copy reference');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(reference);
  await expect(page.getByRole('link', { name: 'Open my booking' })).toHaveAttribute(
    'href',
    /client-portal#\?ref=\w{20,}/,
  );
  await press(page, 'Book another');
  await expect(page.getByRole('radio', { name: /^Portraits/ })).toBeChecked();
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('Zoë');
});

test('a typed time is checked, and each broken rule is named', async ({ page, service }) => {
  await book(service, { date: '2027-11-13', time: '14:00' });
  await service.advance(4 * 60 * 60 * 1000);
  await reachDetails(page, { time: '10:00 AM' });
  await press(page, 'Back');
  await page.getByText('Have a date and time in mind?').click();
  const dateField = page.getByLabel('Date', { exact: true });
  await expect(dateField).toHaveAttribute('min', '2027-11-01');

  async function check(date, time, message) {
    await dateField.fill(date);
    await page.getByLabel('Time', { exact: true }).fill(time);
    await expect(page.getByRole('button', { name: 'Details' })).toBeDisabled();
    await press(page, 'Check availability');
    await expect(page.getByText(message, { exact: true })).toBeVisible();
  }
  await check('2027-11-13', '', 'Missing date/time');
  await check('2027-11-13', '10:15', 'Please choose a :00 or :30 time.');
  await check('2027-11-13', '21:00', 'Outside hours (09:30–21:30)');
  await check('2027-11-01', '10:00', 'Please pick a future time.');
  await check('2027-11-13', '15:30', 'Conflicts with another session');
  await expect(page.getByText('✕ That time conflicts. Try another.')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Continue');
  await expect(heading(page, 'When suits you?')).toBeVisible();

  await dateField.fill('');
  await dateField.pressSequentially('02302028');
  await press(page, 'Check availability');
  await expect(page.getByText('Choose a valid date & time.')).toBeVisible();

  await page.route(/api\/(check|openings)/, (route) => route.abort());
  await check('2027-12-04', '11:00', 'We couldn’t check that slot. Try again.');
  await expect(page.getByText('Availability check failed')).toBeVisible();
  await page.unrouteAll();
  await press(page, 'Try again');
  await expect(timeNamed(page, '11:00 AM')).toBeChecked();
  await check('2027-12-04', '20:30', 'That time is available.');
  await press(page, 'Continue');
  await expect(heading(page, 'A little about you')).toBeVisible();
});

test('choosing another service clears the check', async ({ page }) => {
  await reachDetails(page, { time: '8:30 PM' });
  await press(page, 'Service');
  await page.getByRole('radio', { name: /^Events/ }).check();
  await expect(page.getByRole('button', { name: 'Details' })).toBeDisabled();
  await press(page, 'Continue');
  await expect(timeNamed(page, '7:30 PM')).toBeVisible();
  await expect(timeNamed(page, '8:30 PM')).toHaveCount(0);
  await press(page, 'Continue');
  await expect(page.getByText('Missing date/time')).toBeVisible();
});

test('the calendar opens at the first free day, and jumps over a full month', async ({
  page,
  service,
}) => {
  const owner = await service.owner();
  await owner.post('/api/admin/special-days', { firstDate: '2027-11-01', lastDate: '2027-12-09' });
  await owner.post('/api/admin/special-days', { firstDate: '2028-01-01', lastDate: '2028-03-02' });
  await page.goto('/booking?service=events');
  await expect(page.getByRole('radio', { name: /^Events/ })).toBeChecked();
  await press(page, 'Continue');
  await expect(page.getByRole('group', { name: /Friday, December 10/ })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Thursday, December 9' })).toBeDisabled();
  await press(page, 'Next month');
  await expect(page.getByText('No free times this month.')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Next opening: Fri, Mar 3 · 9:30 AM ET');
  await expect(page.getByRole('grid', { name: 'March 2028' })).toBeVisible();
  await expect(timeNamed(page, '9:30 AM')).toBeChecked();
});

for (const timezoneId of ['America/Los_Angeles', 'Asia/Tokyo']) {
  test.describe(`in ${timezoneId}`, () => {
    test.use({ timezoneId });

    test('the keyboard alone books November 13 at 6:30 PM Eastern', async ({ page, service }) => {
      async function keys(...names) {
        for (const name of names) await page.keyboard.press(name);
      }
      await page.goto('/booking?service=branding');
      await expect(page.getByRole('radio', { name: /^Branding/ })).toBeChecked();
      await page.getByRole('radio', { name: /^Branding/ }).focus();
      await keys('ArrowDown', 'Enter');
      await expect(page.getByRole('group', { name: /Monday, November 1 / })).toBeVisible();
      await keys('Tab', 'Tab', 'Tab', 'PageDown');
      await expect(
        page.getByRole('button', { name: 'Wednesday, December 1', exact: true }),
      ).toBeFocused();
      await keys('PageUp', 'ArrowDown', 'End');
      await expect(page.getByRole('button', { name: 'Saturday, November 13' })).toBeEnabled();
      await keys('Enter', 'Tab', ...Array(18).fill('ArrowRight'), 'Enter');
      await expect(heading(page, 'A little about you')).toBeFocused();
      for (const typed of ['Kei Mori', '555 0100', 'kei@example.com']) {
        await keys('Tab');
        await page.keyboard.type(typed);
      }
      await keys('Enter');
      await expect(page.locator('form')).toContainText('Sat, Nov 13 · 6:30 PM ET');
      await expect(page.getByRole('button', { name: 'Submit request' })).toBeEnabled();
      await keys('Tab', 'Tab', 'Tab', 'Tab', 'Enter');
      const { startAt } = requireByReference(service.context, await referenceShown(page));
      expect(new Date(startAt).toISOString()).toBe('2027-11-13T23:30:00.000Z');
      await expect(page.getByText('Sat, Nov 13 · 6:30 PM ET')).toBeVisible();
    });
  });
}

test('the first step works before its script arrives, and the script is under 100 kB', async ({
  page,
}) => {
  const arrival = Promise.withResolvers();
  const sizes = [];
  await page.route('**/*.js', async (route) => {
    await arrival.promise;
    const response = await route.fetch();
    sizes.push(gzipSync(await response.body()).length);
    await route.fulfill({ response });
  });
  await page.goto('/booking', { waitUntil: 'commit' });
  await page.getByRole('radio', { name: /^Events/ }).check();
  arrival.resolve();
  await expect(page.getByRole('region', { name: 'Summary' })).toContainText('Events');
  await expect(page.getByRole('radio', { name: /^Events/ })).toBeChecked();
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(100_000);
});
