import { createSetupLink } from '../../../booking-service/access/owner.ts';
import { calendar, event, startCalendarHost } from '../../../booking-service/testing/calendars.ts';
import { expect, expectAccessible } from '../fixtures.ts';
import { button, enterAsOwner, field, follow, goTo, part } from '../gestures.ts';
import { card } from './card.ts';

async function enter(page, address, action) {
  await page.goto(address);
  await enterAsOwner(page, action);
}

export const signInByForm = (page) => enter(page, '/admin/login', 'Sign in');

export async function createSignIn({ desk, phone, service }) {
  await enter(desk, createSetupLink(service.context), 'Create my sign-in');
  await signInByForm(phone);
  await expect(phone.getByText('0 of 8 done')).toBeVisible();
  await expectAccessible(phone);
}

export async function replaceSamples({ desk }) {
  await follow(desk, 'Add your name and email');
  await field(desk, 'Business name').fill('Ruth Alder Photography');
  await field(desk, 'Email').fill('ruth@example.com');
  await button(desk, 'Save').click();
  await expect(desk.getByText(/^Saved[,.]/)).toBeVisible();

  await follow(desk.getByRole('navigation', { name: 'Parts of the site' }), 'Portfolio');
  await button(desk, 'Remove the samples').click();
  await expect(desk.getByText('No pictures yet.')).toBeVisible();
  await desk.getByLabel('Photos to add').setInputFiles(await card('event', 5));
  const tiles = desk.getByRole('list', { name: 'Portfolio' }).getByRole('button');
  await expect(tiles).toHaveCount(5);
  await expectAccessible(desk);
}

export async function setPrices({ phone }) {
  const dialog = phone.getByRole('dialog');
  await follow(phone, 'Set your prices');
  for (const [name, price] of Object.entries({ Portraits: '$300', Couples: '400' })) {
    await phone.getByRole('button', { name: new RegExp(`^${name}`) }).click();
    await dialog.getByLabel('Price in dollars').fill(price);
    await button(dialog, 'Save').click();
    await expect(dialog).toHaveCount(0);
  }
  await expectAccessible(phone);

  await goTo(phone, 'Today');
  await follow(phone, 'Say how to pay you');
  await phone.getByLabel('How to pay you directly').fill('Venmo @ruth-alder');
  await button(phone, 'Save payment settings').click();
  await expect(phone.getByText('Payment settings saved.')).toBeVisible();
}

export async function setHours({ desk, theo, service }) {
  await goTo(desk, 'Calendar');
  await follow(desk, /^Hours/);
  await desk.getByRole('checkbox', { name: 'Sunday' }).uncheck();
  await button(desk, 'Save hours and rules').click();
  await expect(desk.getByText('Saved. Existing bookings stay as they are.')).toBeVisible();

  const family = await startCalendarHost(
    calendar('X-WR-CALNAME:Family', event('Away', 'DTSTART;VALUE=DATE:20271110')),
  );
  await desk.getByLabel('Calendar address').fill(family.url);
  await button(desk, 'Add calendar').click();
  await expect(part(desk, 'Your own calendars')).toContainText('1 busy time ahead');
  family.stop();
  await expectAccessible(desk);

  await service.settle();
  await goTo(desk, 'Today');
  await expect(desk.getByText('6 of 8 done')).toBeVisible();
  await theo.goto('/');
  await expect(theo).toHaveTitle(/Ruth Alder Photography/);
  await expect(theo.getByRole('main')).toContainText('$300');
  await expectAccessible(theo);
}
