import fs from 'node:fs';
import path from 'node:path';
import { spawnLongleaf } from '../../../booking-service/testing/process.ts';
import { expect, expectAccessible, test } from '../fixtures.ts';
import {
  button,
  downloaded,
  follow,
  goTo,
  namesInZip,
  openBooking,
  openLink,
  part,
} from '../gestures.ts';
import { ANA, NORA, ROASTERY } from './cast.ts';
import { signInByForm } from './set-up.ts';

export async function eraseClient({ desk, nora, theo, service, mailTo }) {
  const { link } = await mailTo(NORA, /photos/i);
  await goTo(desk, 'Clients');
  await follow(desk, NORA.name);
  const records = await downloaded(desk, () => follow(desk, 'Export records'));
  expect(fs.readFileSync(records, 'utf8')).toContain('A little warmer, please');
  expect(await namesInZip(desk, () => follow(desk, 'Download 6 photos'))).toHaveLength(6);
  await expectAccessible(desk);

  await button(desk, 'Erase this client').click();
  await desk.getByLabel('Type the client’s name').fill(NORA.name);
  await button(desk, 'Erase for good').click();
  await expect(desk.getByRole('link', { name: ANA.name })).toBeVisible();
  await expect(desk.getByRole('main')).not.toContainText(NORA.name);

  await openLink(nora, link);
  await expect(nora.getByRole('alert')).toBeVisible();
  await expect(nora.locator('body')).not.toContainText(NORA.name);
  await service.settle();
  await theo.goto('/portfolio');
  await expect(theo.locator('main img')).toHaveCount(5);
}

async function longleaf(args, DATA_DIR) {
  const { code, output } = await spawnLongleaf(args, { DATA_DIR }).ended;
  expect(code, output).toBe(0);
}

export async function restoreBackup({ desk, ana, theo, service, mailTo, waitUntil }) {
  const { link } = await mailTo(ANA, /./);
  const drive = test.info().outputPath('backup');
  await longleaf(['backup', drive], service.dataDir);
  await service.halt();
  for (const name of fs.readdirSync(service.dataDir))
    fs.rmSync(path.join(service.dataDir, name), { recursive: true });
  await longleaf(['restore', drive], service.dataDir);
  await service.restart();
  // The command queued the previews by the real clock.
  await waitUntil(Math.max(Date.now(), service.context.now()));

  await openLink(ana, link);
  await expect
    .poll(() => ana.getByAltText('The cover photo').evaluate((image) => image.naturalWidth))
    .toBeGreaterThan(0);
  await follow(ana, 'View photos');
  const all = ana.getByRole('button', { name: 'Download All' });
  expect(await namesInZip(ana, () => all.click())).toHaveLength(6);

  await theo.goto('/portfolio');
  await expect(theo).toHaveTitle(/Ruth Alder Photography/);
  await expect(theo.locator('main img')).toHaveCount(5);

  await desk.context().clearCookies();
  await signInByForm(desk);
  await expect(part(desk, 'Booking References')).toContainText('Theo Marsh');
  await expect(desk.getByRole('main')).not.toContainText(NORA.name);
  await expectAccessible(desk);
  await openBooking(desk, ROASTERY, 'Money');
  await expect(part(desk, 'Payments')).toContainText('a balance of $900');
}
