import { createHmac } from 'node:crypto';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { HOUR } from '../../../shared/time.ts';
import { book } from '../../testing/bookings.ts';
import { outbox } from '../../testing/mail.ts';
import { startSanity, WEBHOOK_SECRET } from '../../testing/sanity.ts';
import { START } from '../../testing/service.ts';
import { testService } from '../../testing/vitest.ts';
import { addToPortfolio, removeFromPortfolio } from '../portfolio.ts';
import { currentContent } from '../snapshot.ts';
import { POLL_EVERY } from './feature.ts';

const IMPATIENT = { SANITY_TIMEOUT_SECONDS: '5' };

async function standIn(documents?) {
  const sanity = await startSanity(documents);
  onTestFinished(() => sanity.stop());
  return sanity;
}

async function onSanity(env = {}) {
  const sanity = await standIn();
  sanity.patch('siteDetails', { name: 'Heron Studio' });
  const service = await testService({ env: { ...sanity.env, ...env } });
  await service.settle();
  return {
    sanity,
    service,
    live: () => currentContent(service.context),
    failure: () => service.context.db.value('SELECT failure FROM publication'),
  };
}

async function callWebhook(service, secret) {
  const body = '{ "_id": "café" }';
  const signature = createHmac('sha256', secret).update(`${START}.${body}`).digest('base64url');
  const headers = secret ? { 'sanity-webhook-signature': `t=${START},v1=${signature}` } : {};
  const { status } = await service
    .visitor()
    .request('/api/webhooks/sanity', { method: 'POST', body, headers });
  await service.settle();
  return status;
}

test('only published documents reach the site, though the token can read drafts', async () => {
  const { sanity, service, live } = await onSanity();
  sanity.patch('drafts.faq-new', { _type: 'faq', question: 'Unfinished?', answer: 'Yes.' });
  sanity.patch('faq-pets', { _type: 'faq', question: 'Dogs?', answer: 'Yes.' });
  await service.advance(POLL_EVERY);
  const questions = live().faq.map(({ question }) => question);
  expect(questions).toContain('Dogs?');
  expect(questions).not.toContain('Unfinished?');
});

test('a signed webhook publishes at once, and no other does', async () => {
  const { sanity, service, live } = await onSanity();
  sanity.patch('service-portraits', { price: 310.5 });
  expect([await callWebhook(service, ''), await callWebhook(service, 'another')]).toEqual([
    401, 401,
  ]);
  expect(live().services[0].priceCents).toBeNull();
  expect(await callWebhook(service, WEBHOOK_SECRET)).toBe(200);
  expect(live().services[0].priceCents).toBe(31050);
});

test('pictures come from the CDN with their crop, and the hotspot follows it', async () => {
  const { sanity, service, live } = await onSanity();
  const _ref = 'image-abc123-4000x2000-jpg';
  sanity.patch(_ref, {
    _type: 'sanity.imageAsset',
    metadata: { dimensions: { width: 4000, height: 2000 } },
  });
  const crop = { left: 0.5, right: 0.25, top: 0, bottom: 0.25 };
  sanity.patch('homePage', { picture: { asset: { _ref }, crop, hotspot: { x: 0.625, y: 0.9 } } });
  await service.advance(POLL_EVERY);

  const { picture } = live().home;
  expect(picture).toMatchObject({ width: 1000, height: 1500, hotspot: { x: 0.5, y: 1 } });
  expect(picture.sources.at(-1).width).toBe(1000);
  for (const { width, url } of picture.sources) {
    const { origin, pathname, searchParams } = new URL(url);
    expect(origin + pathname).toBe(
      'https://cdn.sanity.io/images/ab12cd34/production/abc123-4000x2000.jpg',
    );
    expect(Object.fromEntries(searchParams)).toEqual({
      rect: '2000,0,1000,1500',
      w: `${width}`,
      fit: 'max',
      auto: 'format',
    });
  }
});

test.each([
  [503, /error \(503\)/],
  [401, /SANITY_TOKEN/],
  [404, /SANITY_DATASET/],
  ['drop', /could not be reached/],
  ['hang', /took too long/],
])(
  'while Sanity gives %s, the last good site takes bookings, and it catches up after',
  async (fault, reason) => {
    const { sanity, service, live, failure } = await onSanity(fault === 'hang' ? IMPATIENT : {});
    sanity.fault = fault;
    sanity.patch('siteDetails', { name: 'Egret Studio' });
    await service.advance(POLL_EVERY);
    expect(failure()).toMatch(reason);
    expect(live().site.name).toBe('Heron Studio');
    expect((await book(service)).status).toBe('pending');

    sanity.fault = undefined;
    await service.advance(POLL_EVERY);
    expect([live().site.name, failure()]).toEqual(['Egret Studio', null]);
  },
);

test('a restart during an outage serves her last site', async () => {
  const { sanity, service, live } = await onSanity();
  sanity.fault = 500;
  await service.restart({ SITE_URL: 'https://heron.example' });
  await service.settle();
  expect(live().site.name).toBe('Heron Studio');
});

test('invalid content keeps the last good site, and she is mailed the reason once', async () => {
  const { sanity, service, live } = await onSanity();
  sanity.patch('policies', { depositPercent: 250 });
  await service.advance(POLL_EVERY);
  await service.advance(HOUR);
  expect(live().policies.depositPercent).toBe(25);
  expect(outbox(service)).toMatchObject([
    { toOwner: 1, text: expect.stringContaining('Policies, deposit percent') },
  ]);
});

test('an empty dataset is refused at the first start, with no fall back to samples', async () => {
  const sanity = await standIn([]);
  await expect(testService({ env: sanity.env })).rejects.toThrow(/nothing is published yet/);
});

async function consented() {
  const create = { width: 60, height: 40, channels: 3, background: 'teal' };
  return {
    id: 'client-photo',
    jpeg: await sharp({ create }).jpeg().toBuffer(),
    category: 'Couples',
  };
}

test('a consented photo is added once, and withdrawal takes it off every page and draft', async () => {
  const { sanity, service, live } = await onSanity();
  const before = live().portfolio.length;
  await addToPortfolio(service.context, await consented());
  await addToPortfolio(service.context, await consented());
  await service.settle();
  expect(live().portfolio).toHaveLength(before + 1);
  expect(live().portfolio[0]).toMatchObject({ id: 'client-photo', category: 'couples', width: 60 });

  const { picture } = sanity.documents.get('client-photo');
  sanity.patch('homePage', { picture });
  sanity.patch('drafts.aboutPage', { _type: 'aboutPage', picture });
  await removeFromPortfolio(service.context, 'client-photo');
  await removeFromPortfolio(service.context, 'client-photo');
  await service.settle();
  expect(JSON.stringify([...sanity.documents])).not.toContain(picture.asset._ref);
  expect([live().portfolio.length, live().home.picture]).toEqual([before, null]);
});

test('withdrawal removes the file even after the owner deleted its document', async () => {
  const { sanity, service } = await onSanity();
  await addToPortfolio(service.context, await consented());
  const asset = sanity.documents.get('client-photo').picture.asset._ref;
  sanity.documents.delete('client-photo');
  await removeFromPortfolio(service.context, 'client-photo');
  expect(sanity.documents.has(asset)).toBe(false);
});

test('an upload to a Sanity that hangs gives up', async () => {
  const { sanity, service } = await onSanity(IMPATIENT);
  sanity.fault = 'hang';
  await expect(addToPortfolio(service.context, await consented())).rejects.toThrow(/took too long/);
});

test('with no token the site is read, and adding a photo says what is missing', async () => {
  const { service, live } = await onSanity({ SANITY_TOKEN: '' });
  expect(live().site.name).toBe('Heron Studio');
  await expect(addToPortfolio(service.context, await consented())).rejects.toThrow(
    /set SANITY_TOKEN/,
  );
  await expect(removeFromPortfolio(service.context, 'client-photo')).resolves.toBeUndefined();
});
