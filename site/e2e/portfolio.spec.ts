import { removeSamples, sampleDocuments } from '../../booking-service/content/embedded/samples.ts';
import { setContent } from '../../booking-service/testing/content.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { openLink, viewer } from './gestures.ts';

const SAMPLES = sampleDocuments().filter(({ _type }) => _type === 'portfolioPicture');
const TOTAL = 80;

/** Hangs the samples again under other names, newest first, until there are four pages. */
function fillPortfolio(service) {
  const documents = Array.from({ length: TOTAL - SAMPLES.length }, (_, index) => {
    const sample = SAMPLES[index % SAMPLES.length];
    return {
      ...sample,
      _id: `copy-${index + 1}`,
      _createdAt: new Date(Date.parse('2026-01-01') - index * 1000).toISOString(),
      picture: { ...sample.picture, alt: `Photograph ${index + 1}` },
    };
  });
  return setContent(service, { documents });
}

const tiles = (page) => page.locator('.wall a');
const scrollToEnd = (page) => page.evaluate(() => scrollTo(0, document.body.scrollHeight));
const boxesOf = (page) =>
  page
    .locator('.wall li')
    .evaluateAll((all) => all.map((one) => [one.offsetLeft, one.offsetTop, one.offsetHeight]));

test('a photo opens at one tap, has its own address, and closes with Back @both', async ({
  page,
}) => {
  await page.goto('/portfolio');
  await expect(tiles(page)).toHaveCount(SAMPLES.length);
  await expectAccessible(page);

  await tiles(page).nth(1).click();
  await expect(viewer(page)).toContainText(`2 of ${SAMPLES.length}`);
  await expect(viewer(page)).toContainText(SAMPLES[1].picture.alt);
  await expect(page).toHaveURL(`/portfolio#photo=${SAMPLES[1]._id}`);
  await expect(viewer(page)).toHaveCSS('opacity', '1');
  await expectAccessible(page);

  await page.keyboard.press('ArrowRight');
  await expect(page).toHaveURL(`/portfolio#photo=${SAMPLES[2]._id}`);
  const sharp = viewer(page).getByRole('img', { name: SAMPLES[2].picture.alt });
  await expect.poll(() => sharp.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

  await page.goBack();
  await expect(viewer(page)).toBeHidden();
  await expect(page).toHaveURL('/portfolio');
  await expect(tiles(page).nth(2)).toBeFocused();

  await page.goForward();
  await expect(viewer(page)).toContainText('3 of');
  await page.reload();
  await expect(viewer(page)).toContainText('3 of');
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL('/portfolio');

  await page.getByRole('navigation', { name: 'Categories' }).getByText('Events').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Events');
  await expect(tiles(page)).toHaveCount(SAMPLES.filter((one) => one.category === 'Events').length);
});

test('taps made while the lightbox is on its way open it once', async ({ page }) => {
  const held = Promise.withResolvers();
  await page.route(/\/lightbox\.[^/]+\.js$/, (route) => held.promise.then(() => route.continue()));
  await page.goto('/portfolio');
  await tiles(page).nth(1).click();
  await tiles(page).nth(2).click();
  held.resolve();

  await expect(page).toHaveURL(/#photo=/);
  await expect(viewer(page)).toHaveCount(1);
  const opened = SAMPLES.findIndex(({ _id }) => page.url().endsWith(`=${_id}`));
  expect([1, 2]).toContain(opened);
  await expect(viewer(page)).toContainText(SAMPLES[opened].picture.alt);
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL('/portfolio');
  await expect(tiles(page).nth(opened)).toBeFocused();
});

test('the open photo is fetched before its neighbours', async ({ page }) => {
  await page.goto('/portfolio');
  const held = Promise.withResolvers();
  await page.route(/\/\d{4}\.avif$/, (route) => held.promise.then(() => route.continue()));

  await tiles(page).nth(1).click();
  const asked = viewer(page).locator('img[srcset]');
  await expect(asked).toHaveCount(1);
  await expect(
    viewer(page).locator('[aria-hidden=false] img.pswp__img--placeholder'),
  ).toBeVisible();
  held.resolve();
  await expect(asked).toHaveCount(3);
});

test('a long portfolio loads on scroll, moves nothing, and says when it cannot @both', async ({
  page,
  service,
}) => {
  await fillPortfolio(service);
  const held = Promise.withResolvers();
  await page.route('**/page/2', (route) => held.promise.then(() => route.abort()));
  await page.goto('/portfolio');
  await expect(tiles(page)).toHaveCount(24);
  const before = await boxesOf(page);

  await scrollToEnd(page);
  await expect(page.locator('.skeleton:visible')).toHaveCount(9);
  await expectAccessible(page);
  held.resolve();
  await expect(page.getByRole('alert')).toContainText('Heads upCould not load portfolio images.');
  await expectAccessible(page);

  await page.unroute('**/page/2');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(async () => {
    await scrollToEnd(page);
    expect(await tiles(page).count()).toBe(TOTAL);
  }).toPass();
  await expect(page.locator('.skeleton')).toHaveCount(0);
  const after = await boxesOf(page);
  expect(after.slice(0, 24)).toEqual(before);
  const tops = after.map(([, top]) => top);
  expect(tops).toEqual(tops.toSorted((a, b) => a - b));
  await expect(tiles(page).nth(40)).toHaveAccessibleName('Photograph 41');
});

test('a shared link goes straight to its photo’s page, and swiping goes on past the end', async ({
  page,
  service,
}) => {
  await fillPortfolio(service);
  const pagesAsked = [];
  page.on('request', (request) => pagesAsked.push(...(request.url().match(/page\/\d+/) ?? [])));
  await page.goto('/portfolio#photo=copy-60', { waitUntil: 'commit' });
  await expect(viewer(page).getByRole('img', { name: 'Photograph 60' })).toBeInViewport();
  await expect(viewer(page)).toContainText(`60 of ${TOTAL}`);
  expect(pagesAsked).not.toContain('page/2');

  await openLink(page, '/portfolio/page/4#photo=copy-48');
  await expect(viewer(page)).toContainText(`48 of ${TOTAL}`);
  await expect(tiles(page).nth(24)).toBeAttached();
  await viewer(page).getByRole('button', { name: 'Next' }).click();
  await expect(viewer(page).getByRole('img', { name: 'Photograph 49' })).toBeInViewport();
  await page.goBack();
  await expect(viewer(page)).toBeHidden();
  await expect(page).toHaveURL('/portfolio/page/2');
});

test('without JavaScript, plain links lead to every page and picture', async ({
  browser,
  service,
}) => {
  await fillPortfolio(service);
  const page = await browser.newPage({ javaScriptEnabled: false, baseURL: service.url });
  await page.goto('/portfolio');
  await expect(page.locator('.skeleton:visible')).toHaveCount(0);
  await page.getByRole('link', { name: 'More photographs' }).click();
  await expect(tiles(page).first()).toHaveAccessibleName('Photograph 25');
  const picture = await page.request.get(await tiles(page).first().getAttribute('href'));
  expect(picture.headers()['content-type']).toMatch(/^image\//);
  await page.getByRole('link', { name: 'Previous photographs' }).click();
  await expect(page).toHaveURL('/portfolio');
  await page.close();
});

test('with no pictures, a note points to /admin, and empty sections are left out', async ({
  page,
  service,
}) => {
  removeSamples(service.context);
  await setContent(service, {
    home: { steps: [], intro: '', introHeading: '' },
    about: { body: '' },
  });
  for (const path of ['/portfolio', '/']) {
    await page.goto(path);
    await expect(page.getByRole('main').getByRole('link', { name: '/admin' })).toBeVisible();
    await expectAccessible(page);
  }
  await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toHaveText([
    'What I shoot',
    'Recent work',
    'Let’s make something you’ll keep.',
  ]);
  await expect(page.getByRole('link', { name: 'About' })).toHaveCount(0);
  expect((await page.request.get('/about')).status()).toBe(404);
});

test('a next page that never comes is given up on after twenty seconds', async ({
  page,
  service,
}) => {
  await fillPortfolio(service);
  await page.clock.install();
  await page.route('**/page/2', () => {});
  await page.goto('/portfolio');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await Promise.all([page.waitForRequest('**/page/2'), scrollToEnd(page)]);

  await page.clock.fastForward(19_999);
  await expect(page.locator('.skeleton:visible')).toHaveCount(9);
  await page.clock.fastForward(1);
  await expect(page.getByRole('alert')).toContainText('Could not load portfolio images.');
});
