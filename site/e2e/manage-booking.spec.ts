import { requireByReference } from '../../booking-service/bookings/booking.ts';
import { book } from '../../booking-service/testing/bookings.ts';
import { outbox } from '../../booking-service/testing/mail.ts';
import { pickTime, timeNamed } from './booking-wizard.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { press } from './gestures.ts';

test.use({ timezoneId: 'America/Los_Angeles' });

test('with her link a client moves her session, and then cancels it @both', async ({
  page,
  service,
}) => {
  const { reference, clientLink } = await book(service, { status: 'confirmed' });
  const session = page.getByRole('region', { name: 'Your session', exact: true });
  await page.goto(clientLink);
  await expect(session).toContainText('Sat, Nov 13 · 4:00 PM ET');
  await expectAccessible(page);

  await press(page, 'Move session');
  await pickTime(page, 'November 20', '10:00 AM');
  await expectAccessible(page);
  await book(service, { date: '2027-11-20', time: '10:00' });
  await press(page, 'Move to Sat, Nov 20 · 10:00 AM ET');
  await expect(page.getByRole('alert')).toContainText('Conflicts with another session');
  await expect(timeNamed(page, '10:00 AM')).toHaveCount(0);
  await timeNamed(page, '6:30 PM').check();
  await press(page, 'Move to Sat, Nov 20 · 6:30 PM ET');
  await expect(session).toContainText('Your session has moved to Sat, Nov 20 · 6:30 PM ET.');
  await session.getByText('History').click();
  await expect(session.getByRole('listitem').first()).toContainText(/Moved.*You/);

  await press(page, 'Cancel session');
  await press(page, 'Keep it');
  expect(requireByReference(service.context, reference)).toMatchObject({
    status: 'confirmed',
    time: '18:30',
  });
  await press(page, 'Cancel session');
  await expectAccessible(page);
  await press(page, 'Yes, cancel it');
  await expect(session).toContainText('Your session is canceled.');
  await expect(page.getByText('Canceled', { exact: true }).first()).toBeVisible();
  await expect(page.getByRole('button', { name: 'Move session' })).toHaveCount(0);
});

test('inside the notice period she is told to get in touch, unless she has a rain check', async ({
  page,
  service,
}) => {
  const { reference, clientLink } = await book(service, {
    date: '2027-11-02',
    status: 'confirmed',
  });
  await page.goto(clientLink);
  await expect(page.getByRole('region', { name: 'Your session', exact: true })).toContainText(
    /get in touch/i,
  );
  await expect(page.getByRole('button', { name: 'Move session' })).toHaveCount(0);

  await (await service.owner()).post(`/api/admin/bookings/${reference}/rain-check`);
  await page.reload();
  await expect(page.getByText('You have a rain check')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Choose a new time');
  await pickTime(page, 'November 9', '4:00 PM');
  await press(page, 'Move to Tue, Nov 9 · 4:00 PM ET');
  await expect(page.getByText('Your session has moved')).toBeVisible();
  await expect(page.getByText('You have a rain check')).toHaveCount(0);
});

test('“Send me my link” answers a client and a stranger alike', async ({ page, service }) => {
  await book(service, { email: 'maya@example.com' });
  const before = (await outbox(service)).length;
  const script = Promise.withResolvers();
  await page.route('**/*.js', (route) => script.promise.then(() => route.continue()));
  await page.goto('/client-portal', { waitUntil: 'commit' });
  await page.getByText('Lost your private link?').click();
  await expect(page.getByRole('button', { name: 'Send me my link' })).toBeDisabled();
  script.resolve();
  await press(page, 'Send me my link');
  await expect(page.getByText('Please enter a valid email address.')).toBeVisible();
  for (const email of ['stranger@example.com', 'Maya@Example.com']) {
    await page.getByLabel('The email you booked with').fill(email);
    await press(page, 'Send me my link');
    await expect(
      page.getByText(`If there is a booking for ${email}, its link is on the way.`),
    ).toBeVisible();
  }
  await expectAccessible(page);
  await service.settle();
  expect((await outbox(service)).length).toBe(before + 1);
});
