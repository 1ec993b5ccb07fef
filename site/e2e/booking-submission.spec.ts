import { requireByReference, selectBookings } from '../../booking-service/bookings/booking.ts';
import { book } from '../../booking-service/testing/bookings.ts';
import { setContent } from '../../booking-service/testing/content.ts';
import { reachReview, referenceShown, timeNamed } from './booking-wizard.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { press } from './gestures.ts';

test('of two visitors in a race one books once, and the other keeps her details and sees other times', async ({
  page,
  service,
  context,
}) => {
  const rival = await context.newPage();
  await reachReview(rival, { time: '2:00 PM', name: 'First', email: 'first@example.com' });
  await reachReview(page, { time: '2:30 PM' });
  await rival.getByRole('button', { name: 'Submit request' }).dblclick();
  await referenceShown(rival);
  await press(page, 'Submit request');

  await expect(page.getByText('✕ That time conflicts. Try another.')).toBeVisible();
  await expect(page.getByText('Conflicts with another session')).toHaveCount(1);
  await expectAccessible(page);
  expect(selectBookings(service.context, '')).toHaveLength(1);
  await press(page, 'Sat, Nov 13 · 4:00 PM ET');
  await press(page, 'Submit request');
  expect(requireByReference(service.context, await referenceShown(page))).toMatchObject({
    name: 'Nora Bell',
    time: '16:00',
  });
});

test('a request whose answer is lost is booked once, even after a reload', async ({
  page,
  service,
}) => {
  await reachReview(page);
  await expect(page.locator('form')).toContainText('quoted on confirmation');
  await page.route('**/api/bookings', async (route) => {
    await route.fetch();
    await route.abort();
  });
  await press(page, 'Submit request');
  await expect(page.getByText('Could not submit. Please try again.')).toBeVisible();
  await expect(page.getByText('Failed to submit booking')).toBeVisible();
  await page.unrouteAll();
  await page.reload();
  await expect(page.getByText('it will be booked only once')).toBeVisible();
  await press(page, 'Submit request');
  const reference = await referenceShown(page);
  expect(selectBookings(service.context, '')).toMatchObject([{ reference }]);

  await page.getByRole('banner').getByRole('link', { name: 'Book Now' }).click();
  // The first step is prerendered, so it proves nothing until the wizard has started.
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
  await page.waitForFunction(() => history.state?.step === 0 && !history.state.receipt);
  await expect(page.getByRole('heading', { name: 'What shall we photograph?' })).toBeVisible();
});

test('after a lost answer, choosing another time gives up the first', async ({ page, service }) => {
  await reachReview(page, { time: '2:00 PM' });
  await page.route('**/api/bookings', async (route) => {
    await route.fetch();
    await route.abort();
  });
  await press(page, 'Submit request');
  await expect(page.getByText('Could not submit. Please try again.')).toBeVisible();
  await page.unrouteAll();

  await press(page, 'Change time');
  await timeNamed(page, '6:30 PM').check();
  await press(page, 'Review');
  await press(page, 'Submit request');
  const reference = await referenceShown(page);
  expect(selectBookings(service.context, "WHERE status = 'pending'")).toMatchObject([
    { reference, time: '18:30' },
  ]);
});

test('a stale wizard is told the new price, and of a service that was retired', async ({
  page,
  service,
}) => {
  await reachReview(page);
  await setContent(service, { services: { portraits: { retired: true } } });
  await press(page, 'Submit request');
  await expect(page.getByRole('alert')).toHaveText([/^Portraits is no longer offered/]);

  await setContent(service, { services: { portraits: { retired: false, priceCents: 20000 } } });
  await press(page, 'Submit request');
  await expect(page.getByText('It is now $200')).toBeVisible();
  await setContent(service, { services: { portraits: { priceCents: 30000 } } });
  await press(page, 'Submit request');
  await expect(page.getByText('It is now $300')).toBeVisible();
  expect(selectBookings(service.context, '')).toEqual([]);
  await press(page, 'Submit request');
  expect(requireByReference(service.context, await referenceShown(page)).priceCents).toBe(30000);
});

test('what only the server can refuse is shown beside its field, or above the review', async ({
  page,
  service,
}) => {
  for (let count = 0; count < 4; count++) await book(service, { email: 'nora@example.com' });
  await reachReview(page, { day: 'November 6', email: 'nora@exa_mple.com' });
  await press(page, 'Submit request');
  const email = page.getByLabel('Email', { exact: true });
  await expect(email).toHaveAccessibleDescription('Please enter a valid email address.');
  await email.fill('nora@example.com');
  await press(page, 'Continue');
  await press(page, 'Submit request');
  await expect(page.getByRole('alert')).toContainText('requests waiting for an answer');
});
