import { book, freeTimes } from '../../booking-service/testing/bookings.ts';
import { expect, expectAccessible, signIn, test } from './fixtures.ts';

test.use({ timezoneId: 'Asia/Tokyo' });

test('the calendar shows her bookings and why a time is closed @both', async ({
  page,
  service,
}) => {
  const booking = await book(service, { date: '2027-11-13', time: '16:00', status: 'confirmed' });
  await signIn(page);
  await page.goto('/admin/calendar');
  await expect(page.getByRole('heading', { name: 'November 2027' })).toBeVisible();

  await page.getByRole('button', { name: 'Saturday, November 13, 1 booking, open' }).click();
  const day = page.getByRole('region', { name: 'Saturday, November 13' });
  const starts = day.getByRole('list', { name: 'Start times' }).getByRole('listitem');
  await expect(starts).toHaveText([
    '9:30 AM – 2:00 PMFree',
    `2:30 PM – 5:30 PMConflicts with another session: Maya Okafor, 4:00 PM (${booking.reference})`,
    '6:00 PM – 8:30 PMFree',
    '9:00 PMOutside hours (09:30–21:30)',
  ]);
  await expectAccessible(page);
  await day.getByLabel('Start times for').selectOption('Events');
  await expect(starts.first()).toHaveText('9:30 AM – 1:30 PMFree');

  await page.getByRole('button', { name: 'Week', exact: true }).click();
  await page.getByRole('button', { name: 'Next week' }).click();
  await page.getByRole('button', { name: 'Day off or other hours' }).click();
  await page.getByLabel('Note').fill('Wedding');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('button', { name: 'Saturday, November 20, day off' })).toBeVisible();
  expect(await freeTimes(service, '2027-11-20')).toEqual([]);

  await page.getByRole('button', { name: 'Previous week' }).click();
  await page.reload();
  const block = page.getByRole('link', { name: /Maya Okafor 4:00 PM on Sat, Nov 13/ });
  await expect(block).toBeVisible();
  await expectAccessible(page);
  await block.click();
  await expect(page).toHaveURL(`/admin/bookings/${booking.reference}`);
});

test('she sets her hours, rules and one-off hours, and resets her feed @both', async ({
  page,
  service,
}) => {
  await signIn(page);
  await page.goto('/admin/calendar/hours');
  const save = page.getByRole('button', { name: 'Save hours and rules' });

  await page.getByRole('checkbox', { name: 'Sunday' }).uncheck();
  await page.getByLabel('Saturday until').selectOption('9:00 AM');
  await save.click();
  await expect(page.getByRole('alert')).toHaveText(
    'Saturday: Closing time must come after opening time.',
  );
  await expectAccessible(page);

  await page.getByLabel('Saturday until').selectOption('11:00 AM');
  await page.getByRole('button', { name: 'Add hours to Saturday' }).click();
  await page.getByLabel('Most sessions in a day').fill('two');
  await save.click();
  await expect(page.getByRole('alert')).toHaveText(
    'The daily cap must be a whole number from 1 to 24.',
  );
  await page.getByLabel('Most sessions in a day').fill(' 2');
  await save.click();
  await expect(page.getByText('Saved. Existing bookings stay as they are.')).toBeVisible();
  expect(await freeTimes(service, '2027-11-13')).toEqual([
    '09:30',
    '10:00',
    '12:00',
    '12:30',
    '13:00',
  ]);
  expect(await freeTimes(service, '2027-11-14')).toEqual([]);

  await page.getByRole('button', { name: 'Add days' }).click();
  await page.getByRole('button', { name: 'One-off hours' }).click();
  await page.getByLabel('First day').fill('2027-11-14');
  await page.getByLabel('Open until').selectOption('10:30 AM');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  const remove = page.getByRole('button', { name: 'Remove Sun, Nov 14, 2027' });
  await expect(remove).toBeVisible();
  expect(await freeTimes(service, '2027-11-14')).toEqual(['09:30']);
  await expectAccessible(page);
  await remove.click();
  await expect(page.getByText('None coming up')).toBeVisible();

  const address = page.getByLabel('Secret address', { exact: true });
  const old = await address.inputValue();
  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Reset address' }).click();
  await expect(address).not.toHaveValue(old);
  expect((await page.request.get(old)).status()).toBe(404);
});
