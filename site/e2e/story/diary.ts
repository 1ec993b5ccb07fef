import { fillDetails, pickTime, referenceShown, timeNamed } from '../booking-wizard.ts';
import { expect, expectAccessible } from '../fixtures.ts';
import {
  button,
  expectStatus,
  field,
  follow,
  goTo,
  islandStarted,
  openBooking,
  openLink,
  part,
  tabTo,
  typeInto,
} from '../gestures.ts';
import { ANA, NORA, ROASTERY } from './cast.ts';

export async function takeInquiry({ theo, phone }) {
  await theo.goto('/contact');
  await field(theo, 'Name').fill('Theo Marsh');
  await field(theo, 'Email').fill('theo@example.com');
  await theo.getByLabel('Kind of session').selectOption('Events');
  await field(theo, 'Message').fill('My mother turns 80 in December.');
  await button(theo, 'Send message').click();
  await expect(theo.getByText('Your message is with me.')).toBeVisible();

  await phone.goto('/admin');
  await follow(phone, 'Read and reply');
  await expect(part(phone, 'Inquiries')).toContainText('turns 80');
  await expectAccessible(phone);
  await follow(phone, 'Make a booking');
  await expect(field(phone, 'Email')).toHaveValue('theo@example.com');
  await field(phone, 'Date').fill('2027-12-11');
  await field(phone, 'Time').fill('14:00');
  await expectAccessible(phone);
  await button(phone, 'Save booking').click();
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Theo Marsh');
  await expect(phone.getByText(/ · Events · Studio$/)).toBeVisible();
  await expect(phone.getByLabel('Notes only you see')).toHaveValue(/turns 80/);
  await goTo(phone, 'Mail');
  await expect(phone.getByText('Answered', { exact: true })).toBeVisible();
}

export async function bookPortrait({ nora }) {
  await nora.goto('/');
  await tabTo(
    nora.getByRole('main').getByRole('link', { name: 'Book a session' }).first(),
    'Enter',
  );
  await islandStarted(nora);
  await expectAccessible(nora);
  await tabTo(button(nora, 'Continue'), 'Enter');
  for (const closed of ['Sunday, November 7', 'Wednesday, November 10'])
    await expect(button(nora, closed)).toBeDisabled();
  await tabTo(button(nora, 'Monday, November 1'), 'End', 'Enter');
  await expect(nora.getByRole('group', { name: /Saturday, November 6 / })).toBeVisible();
  await tabTo(timeNamed(nora, '9:30 AM'), 'ArrowRight', 'Enter');
  await typeInto(field(nora, 'Name'), NORA.name);
  await typeInto(field(nora, 'Phone'), '919 555 0101');
  await typeInto(field(nora, 'Email'), `${NORA.email}\n`);
  await expect(nora.locator('form')).toContainText(/Nov 6 · 10:00 AM ET.*Deposit.*\$75/);
  await tabTo(button(nora, 'Submit request'), 'Enter');
  await referenceShown(nora);
}

export async function bookCouple({ ana }) {
  await ana.goto('/services/couples');
  await follow(ana.getByRole('main'), /^Book/);
  await islandStarted(ana);
  await expect(ana.getByRole('radio', { name: /^Couples/ })).toBeChecked();
  await button(ana, 'Continue').click();
  await pickTime(ana, 'November 13', '6:00 PM');
  await button(ana, 'Continue').click();
  await fillDetails(ana, ANA);
  await ana.getByLabel('Outdoors').check();
  await ana.getByLabel('Town or ZIP').fill('asheville');
  await expect(ana.getByText(/Asheville, NC is about \d+ miles away/)).toBeVisible();
  await ana.getByRole('button', { name: /^Move to golden hour/ }).click();
  await expect(ana.getByText(/^Your time is now Sat, Nov 13 · 4:/)).toBeVisible();
  await button(ana, 'Continue').click();
  await expect(button(ana, 'Submit request')).toBeEnabled();
  await expectAccessible(ana);
  await button(ana, 'Submit request').click();
  await referenceShown(ana);
}

export async function confirmAndEnter({ phone }) {
  await goTo(phone, 'Today');
  for (const { name } of [NORA, ANA]) {
    await follow(part(phone, 'Needs you'), name);
    await expect(phone.getByRole('heading', { level: 1 })).toHaveText(name);
    await expectAccessible(phone);
    await button(phone, 'Confirm').click();
    await expectStatus(phone, 'Confirmed');
    await goTo(phone, 'Today');
  }

  await follow(phone, 'New booking');
  await field(phone, 'Name').fill(ROASTERY.name);
  await field(phone, 'Email').fill(ROASTERY.email);
  await phone.getByLabel('Package').selectOption('Branding');
  await field(phone, 'Price').fill('$1,200');
  await pickTime(phone, 'November 18', '11:00 AM');
  await button(phone, 'Save booking').click();
  await expect(part(phone, 'Session')).toContainText('Thu, Nov 18 · 11:00 AM ET');
}

export async function takeDeposits({ nora, ana, phone, mailTo }) {
  await openLink(nora, (await mailTo(NORA, /confirmed/i)).link);
  await typeInto(nora.getByLabel('Your full name'), `${NORA.name}\n`);
  await expect(nora.getByRole('group', { name: 'How to pay' })).toContainText('@ruth-alder');
  await expectAccessible(nora);

  await openBooking(phone, ANA);
  await expect(phone.getByText('The travel has no fee yet')).toBeVisible();
  await expectAccessible(phone);
  await button(phone, 'Open the quote').click();
  await button(phone, 'Set the price').click();
  await field(phone, 'Travel fee').fill('200');
  await button(phone, 'Save quote').click();
  await openLink(ana, (await mailTo(ANA, /quote/i)).link);
  await expect(part(ana, 'Payments')).toContainText('Deposit due$150');
  await expectAccessible(ana);

  for (const client of [NORA, ANA, ROASTERY]) {
    await goTo(phone, 'Today');
    await follow(part(phone, 'Needs you'), client.name);
    await button(phone, 'Record a payment').click();
    await button(phone, 'Record payment').click();
    await expect(part(phone, 'Payments')).toContainText('asks for a balance');
  }
  await openLink(nora, (await mailTo(NORA, /receipt/i)).link);
  await expect(part(nora, 'Payments')).toContainText('$75 has been received');
}

export async function getRainedOut({ ana, phone, mailTo, waitUntil }) {
  await waitUntil('2027-11-13T08:00-05:00');
  await phone.goto('/admin');
  await expect(part(phone, 'Needs you')).toContainText('Galleries owed');
  await expectAccessible(phone);
  await openBooking(phone, ANA);
  await button(phone, 'Rain check').click();
  await phone.getByLabel('A few words from you').fill('Storms all day on the Parkway.');
  await button(phone, 'Send rain check').click();

  const { text, link } = await mailTo(ANA, /rain check/i);
  expect(text).toContain('Storms all day');
  await openLink(ana, link);
  await expect(ana.getByText('You have a rain check')).toBeInViewport();
  await expectAccessible(ana);
  await button(ana, 'Choose a new time').click();
  await pickTime(ana, 'November 20', '4:00 PM');
  await ana.getByRole('button', { name: /^Move to Sat, Nov 20/ }).click();
  await expect(ana.getByText('Your session has moved')).toBeVisible();
}
