import { expect, expectAccessible } from '../fixtures.ts';
import {
  button,
  expectStatus,
  follow,
  goTo,
  namesInZip,
  openBooking,
  openLink,
  part,
  tabTo,
  typeInto,
} from '../gestures.ts';
import { card } from './card.ts';
import { ANA, NORA, ROASTERY } from './cast.ts';

const downloadAll = (page) => page.getByRole('button', { name: 'Download All' });

async function upload(page, client, files) {
  await openBooking(page, client, 'Photos');
  await page.getByLabel('Photos to add').setInputFiles(files);
  await expect(page.getByText(`${files.length} photos ready.`)).toBeVisible();
}

async function deliver(page) {
  await button(page, 'Deliver to client').click();
  await button(page, 'Deliver now').click();
  await expect(page.getByText('Delivered', { exact: true })).toBeVisible();
}

export async function proof({ desk, nora, mailTo }) {
  await upload(desk, NORA, await card('portrait', 6));
  await button(desk, 'Send proofs first').click();
  await button(desk, 'Send proofs').click();

  await openLink(nora, (await mailTo(NORA, /proofs/i)).link);
  await tabTo(nora.getByRole('link', { name: 'View photos' }), 'Enter');
  await tabTo(button(nora, 'Favorite portrait-2.jpg'), 'Space');
  await tabTo(nora.getByRole('link', { name: 'portrait-4.jpg', exact: true }), 'Enter');
  const viewer = nora.getByRole('dialog', { name: 'Photo viewer' });
  await tabTo(button(viewer, 'Favorite portrait-4.jpg'), 'Space');
  await tabTo(button(viewer, 'Note'), 'Enter');
  await typeInto(nora.getByLabel('Your note on portrait-4.jpg'), 'A little warmer, please');
  await tabTo(button(nora, 'Save note'), 'Enter');
  await expect(button(nora, 'Save note')).toHaveCount(0);
  await tabTo(button(viewer, 'Portfolio'), 'Enter');
  const consent = nora.getByLabel('This photo may appear in the portfolio');
  await tabTo(consent, 'Space');
  await expect(consent).toBeChecked();
  await nora.keyboard.press('Escape');
  await expect(button(viewer, 'Portfolio')).toBeFocused();
  await nora.keyboard.press('Escape');
  await expect(nora.getByRole('link', { name: 'portrait-4.jpg', exact: true })).toBeFocused();
  await tabTo(button(nora, 'Send my picks'), 'Enter');
  await expect(nora.getByText('Sent to your photographer.')).toBeVisible();
  await expectAccessible(nora);
}

export async function deliverPortraits({ phone, nora, theo, service, mailTo }) {
  await phone.goto('/admin');
  await follow(phone.getByText('Picks sent').locator('..'), NORA.name);
  await expect(part(phone, 'Picks and notes')).toContainText(/2 picks sent.*A little warmer/);
  await expectAccessible(phone);
  await deliver(phone);
  await phone.getByRole('button', { name: 'Add to portfolio' }).click();
  await expect(phone.getByRole('button', { name: 'Remove from portfolio' })).toBeVisible();
  await button(phone, 'Finish').click();
  await expectStatus(phone, 'Finished');

  await openLink(nora, (await mailTo(NORA, /photos/i)).link);
  expect(await namesInZip(nora, () => tabTo(downloadAll(nora), 'Enter'))).toEqual([
    'portrait-2.jpg',
    'portrait-4.jpg',
  ]);

  await service.settle();
  await theo.goto('/portfolio');
  await expect(theo.locator('main img')).toHaveCount(6);
  await expect(theo.getByRole('main')).not.toContainText('Nora');
}

export async function deliverCouple({ desk, ana, mailTo, waitUntil }) {
  await waitUntil('2027-11-24T10:00-05:00');
  await upload(desk, ANA, await card('couple', 6));
  await deliver(desk);
  await expectAccessible(desk);

  await button(ana, 'Sign out').click();
  await ana.getByText('Lost your private link?').click();
  await ana.getByLabel('The email you booked with').fill('Ana@Example.com ');
  await button(ana, 'Send me my link').click();
  await openLink(ana, (await mailTo(ANA, /^Your private link/)).link);
  await follow(ana, 'View photos');
  await ana.getByLabel('Select all').uncheck();
  await ana.getByLabel('Select couple-3.jpg').check();
  const chosen = ana.getByRole('button', { name: 'Download Selected' });
  expect(await namesInZip(ana, () => chosen.click())).toEqual(['couple-3.jpg']);
  await expectAccessible(ana);
}

export async function deliverBrand({ phone, roastery, mailTo }) {
  await upload(phone, ROASTERY, await card('brand', 3));
  await deliver(phone);

  const { text } = await mailTo(ROASTERY, /photos/i);
  await roastery.goto('/client-gallery');
  await roastery.getByLabel('Access code').fill(/access code:? (\S+)/i.exec(text)[1]);
  await button(roastery, 'Open Gallery').click();
  expect(await namesInZip(roastery, () => downloadAll(roastery).click())).toHaveLength(3);

  await goTo(phone, 'Today');
  await expect(part(phone, 'Needs you')).toContainText('Unpaid balances');
  await expect(part(phone, 'Needs you')).not.toContainText('Galleries owed');
  await expectAccessible(phone);
}
