import { gzipSync } from 'node:zlib';
import { sampleDocuments } from '../../booking-service/content/embedded/samples.ts';
import { setContent } from '../../booking-service/testing/content.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { heading } from './gestures.ts';

const SCRIPT_BUDGET = 4000;
const AWKWARD_NAME = 'Zoë & Łucja </script><b>';

const structuredData = async (page) =>
  JSON.parse(await page.locator('[type="application/ld+json"]').textContent());

test('the home page leads to a service, and on to booking it @both', async ({ page }) => {
  await page.goto('/');
  const main = page.getByRole('main');
  await expect(main.getByText(/now booking/i)).toBeVisible();
  await expect(main.getByRole('heading', { level: 3 })).toHaveText([
    ...['Inquiry', 'Session', 'Delivery'],
    ...['Portraits', 'Couples', 'Events', 'Branding'],
  ]);
  await expect(main.getByRole('listitem').filter({ hasText: 'Events' })).toContainText('2 hours');
  await expect(page.locator('.wall a')).toHaveCount(8);
  await expect(main.getByRole('link', { name: 'Read the FAQ' })).toHaveAttribute('href', '/faq');

  const footer = page.getByRole('contentinfo');
  await expect(footer).toContainText(/© \d{4} Longleaf Portraits. Designed with love in NC/);
  const explore = footer.getByRole('navigation', { name: 'Explore' }).getByRole('link');
  await expect(explore).toHaveText(['Portfolio', 'Booking', 'FAQ', 'Client Portal', 'Admin']);
  await expect(explore.last()).toHaveAttribute('rel', 'nofollow');
  await expect(footer.locator('[href="mailto:hello@example.com"]')).toBeVisible();
  await expectAccessible(page);

  await main.getByRole('link', { name: 'Couples', exact: true }).click();
  await expect(heading(page)).toHaveText('Couples');
  await expect(main).toContainText('Quoted on confirmation');
  await expectAccessible(page);
  await main.getByRole('link', { name: 'Book Couples' }).click();
  await expect(page).toHaveURL(/\/booking/);
  await expect(page.getByRole('radio', { name: /Couples/ })).toBeChecked();
});

test('the header marks the page, and gains its shadow only past 6 px', async ({ page }) => {
  await page.goto('/portfolio/couples');
  const header = page.getByRole('banner');
  const links = header.getByRole('navigation').getByRole('link');
  await expect(links).toHaveText(['Portfolio', 'Booking', 'Client Portal', 'FAQ', 'Book Now']);
  await expect(links.and(page.locator('[aria-current]'))).toHaveText('Portfolio');

  await page.evaluate(() => scrollTo(0, 7));
  await expect(header).not.toHaveCSS('box-shadow', 'none');
  await page.evaluate(() => scrollTo(0, 6));
  await expect(header).toHaveCSS('box-shadow', 'none');
  await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
  await expect(header).toBeInViewport();
});

test('the menu opens on a phone, and is closed on the next page and after Back @phone', async ({
  page,
}) => {
  await page.goto('/');
  const menu = page.getByRole('navigation', { name: 'Menu' });
  await page.getByRole('button', { name: 'Menu' }).tap();
  await expect(menu.getByRole('link')).toHaveCount(5);
  await expectAccessible(page);
  await menu.getByRole('link', { name: 'FAQ' }).tap();
  await expect(page).toHaveURL('/faq');
  await expect(menu).toBeHidden();
  await page.goBack();
  await expect(menu).toBeHidden();
});

test('the owner’s words, prices and logo reach the pages, and stay text', async ({
  page,
  service,
}) => {
  const logo = sampleDocuments().find(({ picture }) => picture).picture;
  await setContent(service, {
    site: { name: AWKWARD_NAME, logo },
    services: { portraits: { priceCents: 32550 }, events: { retired: true } },
    policies: { depositPercent: 30 },
  });

  await page.goto('/services/portraits');
  await expect(page).toHaveTitle(`Portraits in Raleigh, NC · ${AWKWARD_NAME}`);
  await expect(page.getByRole('definition')).toHaveText(['45–60 min', '$325.50', '30%']);
  expect(await structuredData(page)).toMatchObject({
    '@type': 'Service',
    offers: { price: '325.50' },
    provider: { name: AWKWARD_NAME },
  });
  await expect(page.getByRole('link', { name: 'Events' })).toHaveCount(0);
  expect((await page.request.get('/services/events')).status()).toBe(404);

  const header = page.getByRole('banner');
  await expect(header.getByRole('img', { name: AWKWARD_NAME })).toBeVisible();
  await expect(header.getByText(AWKWARD_NAME)).toBeHidden();
  await page.route('**/pictures/**', (route) => route.abort());
  await page.reload();
  await expect(header.getByText(AWKWARD_NAME)).toBeVisible();
  await expect(header.getByRole('img')).toHaveCount(0);
});

test('the FAQ opens by keyboard, with the figures of the policies @both', async ({ page }) => {
  await page.goto('/faq');
  const answer = page.getByText('25% non-refundable deposit');
  await expect(answer).toBeHidden();
  await page.locator('summary', { hasText: 'deposit' }).press('Enter');
  await expect(answer).toBeVisible();
  await expectAccessible(page);

  const data = await structuredData(page);
  expect(data['@type']).toBe('FAQPage');
  await expect(page.locator('summary')).toHaveText(data.mainEntity.map(({ name }) => name));
  expect(JSON.stringify(data)).toMatch(/48 hours.*\$15.*\$25.*\$40.*custom quote/);
});

test('an inquiry keeps what was typed through a mistake and an outage @both', async ({
  page,
  service,
}) => {
  await page.goto('/contact?service=branding');
  const send = page.getByRole('button', { name: 'Send message' });
  await page.getByLabel('Name').fill('José Núñez');
  await page.getByLabel('Email').fill('jose.example.com');
  await page.getByLabel('Message').fill('A bakery opening, sometime in spring.');
  await send.click();
  await expect(page.getByLabel('Email')).toBeFocused();
  await expect(page.getByLabel('Email')).toHaveAccessibleDescription(/email/);
  await expectAccessible(page);

  await page.getByLabel('Email').fill('jose@example.com');
  await page.context().setOffline(true);
  await send.click();
  await expect(page.getByRole('alert')).toContainText('Check your connection');
  await page.context().setOffline(false);
  await send.click();
  await expect(page.getByRole('heading', { name: /^Thank you/ })).toBeFocused();
  await expect(send).toBeHidden();
  await expectAccessible(page);

  const { body } = await (await service.owner()).get('/api/admin/inquiries');
  expect(body.inquiries).toMatchObject([{ name: 'José Núñez', service: 'Branding' }]);
});

test('each page in the sitemap describes itself, and asks nothing of another site', async ({
  page,
  service,
}) => {
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  const robots = await (await page.request.get('/robots.txt')).text();
  const sitemap = await (await page.request.get(robots.match(/Sitemap: (.+)/)[1])).text();
  const addresses = [...sitemap.matchAll(/<loc>(.+?)<\/loc>/g)].map(([, address]) => address);
  expect(addresses).toContain(`${service.url}/services/branding`);

  const titles = new Set();
  for (const address of addresses) {
    expect((await page.goto(address)).status()).toBe(200);
    titles.add(await page.title());
    await expect(page.locator('[rel=canonical]')).toHaveAttribute('href', address);
    await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /.{30}/);
    await expect(page.locator('meta[name=robots]')).toHaveCount(0);
    const social = await page.locator('[property="og:image"]').getAttribute('content');
    expect((await page.request.get(social)).headers()['content-type']).toBe('image/jpeg');
  }
  expect(titles.size).toBe(addresses.length);
  expect([...origins]).toEqual([service.url]);

  await page.goto('/');
  expect(await structuredData(page)).toMatchObject({
    '@type': 'LocalBusiness',
    address: { addressLocality: 'Raleigh' },
  });
  for (const path of ['/admin', '/admin/login', '/client-gallery', '/client-portal']) {
    expect(await (await page.request.get(path)).text()).toContain('content="noindex');
    expect(sitemap).not.toContain(path);
  }
});

test('the plainer pages, and those for a wrong address or method, are accessible @both', async ({
  page,
}) => {
  for (const path of ['/about', '/privacy', '/terms']) {
    await page.goto(path);
    await expectAccessible(page);
  }
  expect((await page.goto('/no/such/page')).status()).toBe(404);
  await expect(heading(page)).toHaveText('404 Page not found');
  await expectAccessible(page);

  await page.goto('/contact');
  const answer = page.waitForResponse((response) => response.request().method() === 'POST');
  await page.locator('form').evaluate((form) => form.submit());
  expect((await answer).status()).toBe(405);
  await expect(heading(page)).toHaveText('405 Method not allowed');
  await expectAccessible(page);
});

test('home, portfolio and FAQ load under 4 kB of script @phone', async ({ page }) => {
  for (const path of ['/', '/portfolio', '/faq']) {
    const files = [];
    const note = (response) => response.url().endsWith('.js') && files.push(response.text());
    page.on('response', note);
    await page.goto(path, { waitUntil: 'networkidle' });
    page.off('response', note);

    const inline = await page.locator('script[type=module]').allTextContents();
    const scripts = [...(await Promise.all(files)), inline.join('')];
    const bytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
    expect(bytes, path).toBeLessThan(SCRIPT_BUDGET);
  }
});
