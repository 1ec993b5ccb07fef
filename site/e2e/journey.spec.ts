import { hash } from 'node:crypto';
import fs from 'node:fs';
import { test as base, expect } from 'playwright/test';
import { sharp } from '../../booking-service/images/sharp.ts';
import { openZip } from '../../booking-service/testing/galleries.ts';
import { makePhoto } from '../../booking-service/testing/photos.ts';
import { startLongleaf } from '../../booking-service/testing/process.ts';
import { fillDetails, referenceShown, timeNamed } from './booking-wizard.ts';
import {
  downloaded,
  enterAsOwner,
  expectStatus,
  follow,
  islandStarted,
  openLink,
  press,
} from './gestures.ts';

const test = base.extend({
  /** The real command on an empty data folder, by the real clock. */
  longleaf: [
    async ({}, use, { outputDir }) => {
      const DATA_DIR = `${outputDir}/data`;
      let running = await startLongleaf({ DATA_DIR });
      await use({
        url: running.url,
        setupLink: await running.printed(/one-time link: (\S+)\n/),
        async restart() {
          expect((await running.stop()).code).toBe(0);
          running = await startLongleaf({ DATA_DIR, PORT: new URL(running.url).port });
        },
      });
      await running.stop();
      fs.rmSync(outputDir, { recursive: true, force: true });
    },
    { timeout: 300_000 },
  ],
  baseURL: ({ longleaf }, use) => use(longleaf.url),
});

/** One 24-megapixel frame, encoded once. A comment segment makes each copy a file of its own. */
async function shoot(count) {
  const frame = await sharp(await makePhoto())
    .resize(6000, 4000)
    .jpeg({ quality: 92 })
    .toBuffer();
  return Array.from({ length: count }, (_, index) => {
    const name = `DSC_${String(index + 1).padStart(4, '0')}.jpg`;
    const comment = Buffer.from([0xff, 0xfe, 0, name.length + 2, ...Buffer.from(name)]);
    const buffer = Buffer.concat([frame.subarray(0, 2), comment, frame.subarray(2)]);
    return { name, mimeType: 'image/jpeg', buffer };
  });
}

async function bookNextMonth(page) {
  await page.goto('/booking');
  await islandStarted(page);
  await press(page, 'Continue');
  await expect(page.getByRole('radio', { name: /[AP]M/ }).first()).toBeAttached();
  await press(page, 'Next month');
  await page.getByRole('button', { name: / 15$/ }).click();
  await expect(page.getByRole('group', { name: /day, \w+ 15 / })).toBeVisible();
  await timeNamed(page, '2:00 PM').check();
  await press(page, 'Continue');
  await fillDetails(page);
  await press(page, 'Continue');
  await press(page, 'Submit request');
  const reference = await referenceShown(page);
  const link = await page.getByRole('link', { name: 'Open my booking' }).getAttribute('href');
  return { reference, link };
}

async function expectDownload(page, chosen) {
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Welcome, Nora Bell');
  await follow(page, 'View photos');
  await page.getByLabel('Select all').uncheck();
  for (const { name } of chosen) await page.getByLabel(`Select ${name}`).check();
  await expect
    .poll(() => page.getByAltText(chosen[0].name).evaluate((image) => image.naturalWidth))
    .toBeGreaterThan(0);
  const zip = await downloaded(page, () =>
    page.getByRole('button', { name: 'Download Selected' }).click(),
  );
  expect([...openZip(zip)]).toEqual(chosen.map(({ name, buffer }) => [name, hash('sha1', buffer)]));
}

test('from an empty folder to a client’s zip, and all still there after a restart @both', async ({
  page: client,
  browser,
  longleaf,
  isMobile,
}) => {
  test.setTimeout(900_000);
  const files = await shoot(isMobile ? 6 : 40);
  const chosen = [files[0], files[2], files[3]];
  const owner = await browser.newPage();

  await owner.goto(longleaf.setupLink);
  await enterAsOwner(owner, 'Create my sign-in');
  await press(owner, 'Sign Out');
  const { reference, link } = await bookNextMonth(client);

  await enterAsOwner(owner, 'Sign in');
  await follow(owner, 'Nora Bell');
  await expect(owner.getByRole('heading', { level: 1 })).toHaveText('Nora Bell');
  await press(owner, 'Confirm');
  await expectStatus(owner, 'Confirmed');
  await press(owner, 'Photos');
  await owner.getByLabel('Photos to add').setInputFiles(files);
  await expect(owner.getByText(`${files.length} photos ready.`)).toBeVisible({ timeout: 600_000 });
  await press(owner, 'Deliver to client');
  await press(owner, 'Deliver now');
  await expect(owner.getByText('Delivered', { exact: true })).toBeVisible();

  await openLink(client, link);
  await expectDownload(client, chosen);

  await longleaf.restart();
  await owner.reload();
  await expect(owner.getByText(`Your client sees ${files.length} photos`)).toBeVisible();
  await expectStatus(owner, 'Confirmed');
  await owner.close();
  await client.context().clearCookies();
  await openLink(client, `/client-portal?ref=${reference}`);
  await expectDownload(client, chosen);
});
