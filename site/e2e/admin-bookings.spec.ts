import { requireKeys } from '../../booking-service/access/keys.ts';
import {
  insertBooking,
  requireByReference,
  selectBookings,
} from '../../booking-service/bookings/booking.ts';
import { book } from '../../booking-service/testing/bookings.ts';
import { makePhoto } from '../../booking-service/testing/photos.ts';
import { pickTime } from './booking-wizard.ts';
import { expect, expectAccessible, signIn, test } from './fixtures.ts';
import { expectStatus, follow, heading, part, press } from './gestures.ts';

const rowOf = (page, table, text) =>
  page.getByRole('table', { name: table }).getByRole('row').filter({ hasText: text });

/** Presses a button, checks the question that it asks, and answers it. */
async function answer(page, scope, button, question, reply = 'accept') {
  const asked = page.waitForEvent('dialog').then(async (dialog) => {
    await dialog[reply]();
    return dialog.message();
  });
  await press(scope, button);
  expect(await asked).toContain(question);
}

test.beforeEach(({ page }) => signIn(page));

test('the dashboard counts, searches and changes bookings @both', async ({ page, service }) => {
  await page.goto('/admin');
  await expect(page.getByText('Signed in as owner@example.com')).toBeVisible();
  await expect(page.getByText('No upcoming bookings.')).toBeVisible();
  await expect(page.getByText('No recent bookings.')).toBeVisible();
  await expectAccessible(page);

  const { reference } = await book(service, { name: 'José Álvarez' });
  await book(service, { name: 'Priya Raman' });
  await press(part(page, 'Upcoming Bookings'), 'Refresh');
  const row = rowOf(page, 'Upcoming Bookings', reference);
  await press(row, 'Confirm');
  await expect(row).toContainText('Confirmed');
  await expect(row.getByRole('button', { name: 'Confirm' })).toBeDisabled();
  await expect(page.getByRole('list', { name: 'Figures' }).getByRole('link')).toHaveText([
    'Total Bookings 2',
    'Pending 1',
    'Upcoming 1',
    'Galleries 0',
  ]);
  await expectAccessible(page);

  await page.getByRole('searchbox').fill('jose alv');
  await expect(rowOf(page, 'Booking References', '@')).toHaveText([/José Álvarez/]);
  await page.reload();
  await expect(page.getByRole('searchbox')).toHaveValue('jose alv');

  await press(row, 'Finish');
  await expect(row).toContainText('Finished');
  await answer(page, row, 'Cancel', 'Cancel this appointment?', 'dismiss');
  expect(requireByReference(service.context, reference).status).toBe('finished');
  await expect(row.getByRole('button', { name: 'Delete' })).toHaveCount(0);
  await answer(page, row, 'Cancel', 'Cancel this appointment?');
  await answer(page, row, 'Delete', 'Permanently delete this canceled booking?');
  await expect(row).toHaveCount(0);
  expect(selectBookings(service.context, '')).toMatchObject([{ name: 'Priya Raman' }]);

  await press(page, 'Sign Out');
  await expect(page).toHaveURL(/admin\/login/);
  expect((await page.request.get('/api/admin/bookings')).status()).toBe(401);
});

test('the dashboard opens a booking’s upload tool and media manager in place @both', async ({
  page,
  service,
}) => {
  const { reference } = await book(service, { name: 'Priya Raman' });
  await page.goto('/admin');
  const upload = page.getByRole('button', { name: `Upload and manage photos for ${reference}` });
  await upload.click();
  const tools = part(page, `Photos for ${reference}`);
  await expect(tools.getByRole('heading', { name: 'Priya Raman' })).toBeInViewport();
  await tools
    .getByLabel('Photos to add')
    .setInputFiles({ name: 'dunes.jpg', mimeType: 'image/jpeg', buffer: await makePhoto() });
  await expect(tools.getByText('1 photo ready.')).toBeVisible();
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);

  await press(tools, 'Close');
  await expect(tools).toHaveCount(0);
  await expect(upload).toBeFocused();
});

test('back on the dashboard, a request that she has answered is not offered again', async ({
  page,
  service,
}) => {
  await book(service, { name: 'Priya Raman' });
  await page.goto('/admin');
  await follow(part(page, 'Needs you'), 'Priya Raman');
  await expect(heading(page)).toHaveText('Priya Raman');
  await press(page, 'Confirm');
  await expectStatus(page, 'Confirmed');

  const held = Promise.withResolvers();
  await page.route('**/api/admin/today', (route) => held.promise.then(() => route.continue()));
  await page.goBack();
  await expect(part(page, 'Needs you').getByRole('status', { name: 'Loading' })).toBeVisible();
  held.resolve();
  await expect(part(page, 'Needs you')).toContainText('Prices to set');
  await expect(part(page, 'Needs you')).not.toContainText('Requests to answer');
});

test('each failure on the dashboard and the list has its message', async ({ page, service }) => {
  const { reference } = await book(service, { status: 'canceled' });
  await page.goto('/admin');
  const row = rowOf(page, 'Upcoming Bookings', reference);
  await expect(row).toContainText('Canceled');
  await (await service.owner()).patch(`/api/admin/bookings/${reference}`, { status: 'pending' });
  await answer(page, row, 'Delete', 'Permanently');
  await expect(row.getByRole('alert')).toHaveText(
    'Could not delete.Only canceled bookings can be deleted.',
  );

  await page.reload();
  await page.route('**/api/admin/**', (route) =>
    route.request().method() === 'GET' ? route.continue() : route.abort(),
  );
  await press(row, 'Confirm');
  await expect(row.getByText('Could not change status.')).toBeVisible();
  await answer(page, row, 'Cancel', 'Cancel this appointment?');
  await expect(row.getByText('Could not cancel.')).toBeVisible();
  await press(page, 'Sign Out');
  await expect(page.getByText(/^Sign out failed: ./)).toBeVisible();
  await page.goto('/admin/bookings');
  await press(page, 'Next →');
  await expect(
    page.getByText("Couldn't update the status. Check rules / connection and try again."),
  ).toBeVisible();
  await expect(page.getByRole('combobox')).toHaveValue('pending');

  await page.route(/api\/admin\/(booking|gallery)/, (route) => route.abort());
  await page.goto('/admin');
  await expect(page.getByText("Couldn't load upcoming bookings.")).toBeVisible();
  await expect(page.getByText("Couldn't load references.")).toBeVisible();
  await expect(page.getByRole('list', { name: 'Figures' }).getByText('—')).toHaveCount(4);
  await expectAccessible(page);
});

test('the list has tabs and pages, and cycles a status @both', async ({ page, service }) => {
  const first = await book(service, { name: 'First Client' });
  await page.goto('/admin/bookings?tab=finished');
  await expect(page.getByText('No bookings to show.')).toBeVisible();
  await press(page, 'Upcoming');
  const status = page.getByRole('combobox');
  await expect(status.getByRole('option')).toHaveText(['Pending', 'Confirmed', 'Finished']);
  await expectAccessible(page);
  for (const next of ['confirmed', 'finished', 'pending']) {
    await press(page, 'Next →');
    await expect.poll(() => requireByReference(service.context, first.reference).status).toBe(next);
  }
  await status.selectOption('finished');
  await expect(page.getByRole('cell', { name: 'Finished', exact: true }).first()).toBeVisible();

  for (let count = 1; count <= 50; count++) {
    insertBooking(service.context, {
      ...first,
      id: `copy${count}`,
      reference: `COPY${count + 10}`,
      name: `Client ${count}`,
      startAt: first.startAt + count,
    });
  }
  await press(page, 'All');
  await expect(page.getByText('51 bookings')).toBeVisible();
  await press(page, 'Next');
  await expect(rowOf(page, 'All bookings', '@')).toHaveText([/Client 50/]);
  await page.getByRole('link', { name: 'Client 50' }).click();
  await expect(page.getByRole('heading', { name: 'Client 50' })).toBeVisible();
  await page.goBack();
  await expect(page.getByText('Page 2')).toBeVisible();
});

test('a booking’s page shows all of it, and edits, moves and protects it @both', async ({
  page,
  service,
}) => {
  const { reference } = await book(service, {
    location: 'Outdoors',
    town: 'Durham',
    address: 'Duke Gardens',
    instagram: '@maya.ok',
    notes: 'A dog is coming.',
  });
  await book(service, { date: '2027-11-20', time: '10:00', name: 'Priya Raman' });
  const saved = () => requireByReference(service.context, reference);
  const dialog = page.getByRole('dialog');
  await page.goto(`/admin/bookings/${reference.toLowerCase()}`);
  await expect(part(page, 'Client')).toContainText('A dog is coming.');
  await expect(page.getByRole('link', { name: '919 555 0142' })).toHaveAttribute(
    'href',
    'tel:9195550142',
  );
  await expect(part(page, 'Session')).toContainText('Outdoors, Duke Gardens, Durham, NC');
  await expectAccessible(page);

  await press(page, 'Correct miles');
  await dialog.getByLabel('Road miles').fill('far');
  await press(dialog, 'Save miles');
  await expect(dialog.getByRole('alert')).toContainText('Miles must be a number');
  await dialog.getByLabel('Road miles').fill('45 miles');
  await press(dialog, 'Save miles');
  await expect(part(page, 'Session')).toContainText('45 miles one way · $25');

  await press(page, 'Edit');
  await dialog.getByLabel('Email', { exact: true }).fill('maya@');
  await press(dialog, 'Save changes');
  await expect(dialog.getByLabel('Email', { exact: true })).toBeFocused();
  await expectAccessible(page);
  await dialog.getByLabel('Email', { exact: true }).fill('maya@example.com');
  await press(dialog, 'Save changes');
  await expect(part(page, 'Client')).toContainText('maya@example.com');
  expect(saved()).toMatchObject({ travelMiles: 45, address: 'Duke Gardens' });

  await page.getByLabel('Notes only you see').fill('Bring the 85 mm.');
  await press(page, 'Mail');
  await expect.poll(() => saved().privateNotes).toBe('Bring the 85 mm.');
  await page.reload();
  await expect(page.getByRole('button', { name: 'Mail', exact: true })).toHaveAttribute(
    'aria-current',
    'true',
  );
  await press(page, 'Details');

  await press(page, 'Rain check');
  await press(dialog, 'Send rain check');
  await expect(page.getByText('Rain check offered', { exact: true }).first()).toBeVisible();
  await press(page, 'Withdraw');
  await expect.poll(() => saved().rainCheckAt).toBeNull();

  await press(page, 'Move');
  await pickTime(page, 'November 20', '4:00 PM');
  await expectAccessible(page);
  await dialog.getByLabel('Time', { exact: true }).fill('10:30');
  await press(dialog, 'Move session');
  const override = page.getByRole('dialog', { name: 'Override your calendar?' });
  await expect(override).toContainText('Priya Raman');
  await press(override, 'Go back');
  expect(saved().date).toBe('2027-11-13');
  await press(dialog, 'Move session');
  await press(override, 'Override and save');
  await expect(part(page, 'Session')).toContainText('Sat, Nov 20 · 10:30 AM ET');
  await expect(dialog).toHaveCount(0);
  await expect(part(page, 'History')).toContainText('Moved');

  const { accessCode } = requireKeys(service.context, saved().id);
  await expect(part(page, 'Codes and links')).toContainText(accessCode);
  await answer(page, page, 'Reset access', 'Reset access?');
  await expect(part(page, 'Codes and links')).not.toContainText(accessCode);
  await press(page, 'Email the private link');
  await expect(page.getByText('in the outbox for maya@example.com')).toBeVisible();

  await answer(page, page, 'Cancel', 'Cancel this appointment?');
  await expect(page.getByRole('button', { name: 'Delete' })).toBeEnabled();
  await press(page, 'Confirm');
  await press(override, 'Go back');
  await answer(page, page, 'Delete', 'Permanently delete this canceled booking?');
  await expect(page).toHaveURL('/admin/bookings');
  expect(selectBookings(service.context, '')).toHaveLength(1);
});

test.describe('from another time zone', () => {
  test.use({ timezoneId: 'Asia/Tokyo' });

  test('the owner enters a booking by hand, and a past one too @both', async ({
    page,
    service,
  }) => {
    await page.goto('/admin/bookings/new?date=2027-11-13&time=13:30&service=branding');
    await expect(page.getByRole('radio', { name: /^1:30 PM/ })).toBeChecked();
    await press(page, 'Save booking');
    await expect(page.getByLabel('Name', { exact: true })).toBeFocused();
    await page.getByLabel('Name', { exact: true }).fill('Oak & Ash Coffee');
    await page.getByLabel('Price').fill('12,50');
    await press(page, 'Save booking');
    await expect(page.getByLabel('Price')).toBeFocused();
    await expectAccessible(page);
    await page.getByLabel('Price').fill('$1,250');
    await press(page, 'Save booking');
    await expect(part(page, 'Session')).toContainText('Sat, Nov 13 · 1:30 PM ET');
    expect(selectBookings(service.context, '')).toMatchObject([
      {
        status: 'confirmed',
        serviceId: 'branding',
        priceCents: 125000,
        startAt: Date.parse('2027-11-13T18:30Z'),
      },
    ]);

    await page.goto('/admin/bookings/new');
    await page.getByLabel('Name', { exact: true }).fill('Last Summer');
    await page.getByLabel('Date', { exact: true }).fill('2026-07-04');
    await page.getByLabel('Time', { exact: true }).fill('18:00');
    await press(page, 'Save booking');
    await expect(page.getByText('Sat, Jul 4, 2026 · 6:00 PM ET Finished')).toBeVisible();
  });
});

test('Today opens on the sessions of today and tomorrow, and a long address widens no list @phone', async ({
  page,
  service,
}) => {
  const email = 'maria.fernanda.de.la.cruz.abernathy@blueridgecommunitycollege.example.edu';
  await book(service, { name: 'Nora Bell', date: '2027-11-02', status: 'confirmed', email });
  await book(service, { name: 'Not Yet Confirmed', date: '2027-11-02', time: '10:00' });
  await book(service, { name: 'Later On', date: '2027-11-03', status: 'confirmed' });

  await page.goto('/admin');
  const atHand = page.getByRole('list', { name: 'Sessions today and tomorrow' }).getByRole('link');
  await expect(atHand).toHaveText(['Tomorrow · 4:00 PM Nora Bell Portraits · Studio']);
  await expect(page.getByText(email)).toBeVisible();
  await expectAccessible(page);

  await page.goto('/admin/bookings');
  await expect(page.getByText(email)).toBeVisible();
  await expectAccessible(page);
});
