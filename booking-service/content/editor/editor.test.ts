import { expect, test } from 'vitest';
import { MAX_CHOSEN } from '../../../shared/api/content.ts';
import { PAGE } from '../../../shared/content-fields.ts';
import { uploadPicture } from '../../testing/content.ts';
import { makePhoto } from '../../testing/photos.ts';
import { testService } from '../../testing/vitest.ts';
import { currentContent } from '../snapshot.ts';

async function start() {
  const service = await testService();
  const owner = await service.owner();
  const at = (type) => `/api/admin/documents/${type}`;
  return {
    service,
    owner,
    live: () => service.settle().then(() => currentContent(service.context)),
    add: (type, values) => owner.post(at(type), { values }),
    change: (type, values, ids = [type]) => owner.patch(at(type), { ids, values }),
    move: (type, ids, before) => owner.post(`${at(type)}/move`, { ids, before }),
    remove: (type, ids) => owner.post(`${at(type)}/remove`, { ids }),
  };
}

test('an edit changes only the fields it names, and outlasts a restart', async () => {
  const { service, change, live } = await start();
  await change('siteDetails', { name: '  Zoe\u0308 Lee ', email: 'Zoe@Example.com' });
  await change('siteDetails', {
    social: [{ label: 'Instagram', url: 'instagram.com/zoe' }],
    homeBase: { town: 'Asheville', state: 'NC', zip: '28801-1234' },
  });
  await service.restart();
  expect((await live()).site).toMatchObject({
    name: 'Zoë Lee',
    email: 'zoe@example.com',
    social: [{ label: 'Instagram', url: 'https://instagram.com/zoe' }],
    homeBase: { zip: '28801' },
  });
});

test.each([
  ['siteDetails', { name: ' ' }, 'name'],
  ['siteDetails', { homeBase: { town: 'Nowhere', state: 'NC', zip: '00000' } }, 'homeBase.zip'],
  ['siteDetails', { social: [{ label: 'Instagram', url: '@zoe' }] }, 'social.0.url'],
  ['siteDetails', { logo: { assetId: 'policies' } }, 'logo'],
  ['policies', { depositPercent: 'a quarter' }, 'depositPercent'],
  ['policies', { travelBands: [{ upToMiles: 5, fee: 1.005 }] }, 'travelBands.0.fee'],
  ['policies', { travelBands: Array(2).fill({ upToMiles: 5, fee: 0 }) }, 'travelBands'],
  ['policies', { terms: 'x'.repeat(PAGE + 1) }, 'terms'],
])(
  'a bad edit of %s is refused beside its field, and nothing changes (%#)',
  async (type, values, field) => {
    const { change, live } = await start();
    const before = await live();
    expect(await change(type, values)).toMatchObject({ status: 400, body: { error: { field } } });
    expect(await live()).toBe(before);
  },
);

test('the longest terms fit in a request, in any script, and too many ids are refused', async () => {
  const { change, remove } = await start();
  const long = '李'.repeat(PAGE);
  expect((await change('policies', { terms: long, privacy: long })).status).toBe(200);
  const { body } = await remove('faq', Array(MAX_CHOSEN + 1).fill('faq-weather'));
  expect(body.error.message).toBe('Please choose at most 5,000 at a time.');
});

test('a value just past its limit is refused with that limit', async () => {
  const { change, add } = await start();
  const travelBands = Array.from({ length: 13 }, (_, n) => ({ upToMiles: n + 1, fee: 0 }));
  const answers = await Promise.all([
    change('policies', { travelBands }),
    add('service', { name: 'Gold', price: 100_000.01 }),
    add('service', { name: 'Long', minutes: 721 }),
    change('policies', { terms: 'x'.repeat(256 * 1024) }),
  ]);
  expect(answers.map(({ body }) => body.error.message)).toEqual([
    'Please keep this to 12 rows.',
    'Please enter a number from 0 to 100,000.',
    'Please enter a number from 5 to 720.',
    'The request is over the limit of 256 KB.',
  ]);
});

test('a service keeps its first address, and is retired rather than removed', async () => {
  const { add, change, remove, live } = await start();
  const { body } = await add('service', { name: 'Café Minis', minutes: 20, price: 149.99 });
  await add('service', { name: 'Couples', label: '3 hours' });
  await change('service', { name: 'Minis', retired: true, slug: { current: 'other' } }, [body.id]);
  expect((await live()).services.slice(4)).toMatchObject([
    { id: 'cafe-minis', name: 'Minis', label: '20 min', priceCents: 14999, retired: true },
    { id: 'couples-2', minutes: 180, priceCents: null, retired: false },
  ]);
  expect((await remove('service', [body.id])).status).toBe(400);

  const all = (await live()).services.map(({ id }) => `service-${id}`);
  const refusal = await change('service', { retired: true }, all);
  expect(refusal.body.error.message).toBe('Services: At least one must be on offer.');
});

test('questions are added last, moved and removed', async () => {
  const { add, move, remove, change, live } = await start();
  const { id } = (await add('faq', { question: 'Dogs?', answer: 'With {notice} of notice.' })).body;
  expect((await live()).faq.at(-1)).toEqual({
    id,
    question: 'Dogs?',
    answer: 'With 48 hours of notice.',
  });

  await move('faq', [id], 'faq-deposit');
  await remove('faq', ['faq-booking', 'policies']);
  expect((await live()).faq.slice(0, 2).map((one) => one.id)).toEqual([id, 'faq-deposit']);
  expect((await change('faq', { question: 'Back?' }, ['faq-booking'])).status).toBe(404);
});

test('her own order stands before new pictures, until she goes back to newest first', async () => {
  const { owner, move, live } = await start();
  const order = async () => (await live()).portfolio.slice(0, 4).map(({ id }) => id);
  const [a, b, c] = await order();
  await move('portfolioPicture', [c], a);
  const { receipt } = await uploadPicture(owner, await makePhoto());
  expect(await order()).toEqual([c, receipt.id, a, b]);

  await owner.post('/api/admin/site/newest-first');
  expect(await order()).toEqual([receipt.id, a, b, c]);
});

test('the checklist leads from the samples to her own site, and the samples stay gone', async () => {
  const { service, owner, change, live } = await start();
  const left = async () => {
    await service.settle();
    const { checklist } = (await owner.get('/api/admin/site')).body;
    return checklist.filter(({ done }) => !done).map(({ step }) => step);
  };
  expect(await left()).toHaveLength(8);

  await uploadPicture(owner, await makePhoto(), { filename: 'longleaf-sample-mine.jpg' });
  await owner.post('/api/admin/site/remove-samples');
  await service.restart();
  expect(await left()).toEqual(['details', 'services', 'about', 'policies', 'hours', 'payment']);
  expect((await live()).portfolio).toHaveLength(1);
  expect(JSON.stringify(await live())).not.toContain('"sample":true');

  await change('siteDetails', { email: 'zoe@example.com' });
  await change('service', { price: 300 }, ['service-portraits']);
  await change('aboutPage', { body: 'I am Zoë.' });
  await owner.post('/api/admin/site/checklist', { step: 'policies' });
  await owner.put('/api/admin/schedule', (await owner.get('/api/admin/schedule')).body.rules);
  await owner.put('/api/admin/payment-settings', { instructions: 'Zelle', holdsDownloads: false });
  expect(await left()).toEqual([]);
});
