import { expect, test } from 'vitest';
import { runQuery } from './embedded/documents.ts';
import { sampleDocuments } from './embedded/samples.ts';
import { renderEmbedded } from './embedded/sizes.ts';
import { toContent } from './to-content.ts';

/** The samples, with some documents' fields changed, or with null for a document left out. */
function contentWith(changes = {}) {
  const documents = sampleDocuments()
    .filter(({ _id }) => changes[_id] !== null)
    .map((document) => ({ ...document, ...changes[document._id] }));
  return toContent(runQuery(documents), renderEmbedded);
}

const portfolioIds = contentWith().portfolio.map(({ id }) => id);

test('the samples offer four services with no prices, and quote nobody', () => {
  const { services, testimonials, home, portfolio } = contentWith();
  expect(
    services.map(({ id, label, minutes, priceCents }) => [id, label, minutes, priceCents]),
  ).toEqual([
    ['portraits', '45–60 min', 60, null],
    ['couples', '60 min', 60, null],
    ['events', '2 hours', 120, null],
    ['branding', '60–90 min', 90, null],
  ]);
  expect(testimonials).toEqual([]);
  expect(portfolio.length).toBeGreaterThanOrEqual(12);
  for (const picture of [home.picture, ...services.map((one) => one.picture), ...portfolio]) {
    expect(picture).toMatchObject({ sample: true, placeholder: expect.stringMatching(/^data:/) });
  }
});

test('the FAQ and the terms take their figures from the policies', () => {
  const answers = (content) => content.faq.map(({ answer }) => answer).join(' ');
  expect(answers(contentWith())).toMatch(
    /25% non-refundable.*48 hours.*0–20 miles free, 21–40 miles \$15, 41–60 miles \$25, 61–80 miles \$40, 80\+ miles custom quote/,
  );

  const travelBands = [
    { upToMiles: 50, fee: 19.99 },
    { upToMiles: 10, fee: 0 },
  ];
  const changed = contentWith({ policies: { depositPercent: 40, noticeHours: 72, travelBands } });
  for (const text of [answers(changed), changed.policies.terms]) {
    expect(text).toMatch(/40%.*72 hours.*0–10 miles free, 11–50 miles \$19\.99, 50\+/s);
  }
});

test('a label gives the length only where the minutes are missing', () => {
  const { services } = contentWith({ 'service-portraits': { minutes: undefined } });
  expect(services.map(({ minutes }) => minutes)).toEqual([45, 60, 120, 90]);
  expect(() => contentWith({ 'service-events': { minutes: undefined, label: '2 days' } })).toThrow(
    'Services, no. 3, minutes: Please enter the minutes',
  );
});

test('pictures with an order come first, and the rest newest first', () => {
  const [a, b, c, d] = portfolioIds;
  const { portfolio } = contentWith({
    [b]: { order: 2 },
    [c]: { order: 1 },
    [d]: { _createdAt: '2027-01-01T00:00:00Z' },
  });
  expect(portfolio.slice(0, 4).map(({ id }) => id)).toEqual([c, b, d, a]);
});

test('a category is the same however it is typed, and follows a renamed service', () => {
  const [a, b, c] = portfolioIds;
  const { portfolio, categories } = contentWith({
    'service-couples': { name: 'Engagements' },
    [a]: { category: ' Café Life' },
    [b]: { category: 'cafe life' },
    [c]: { category: 'COUPLES' },
  });
  expect(portfolio.slice(0, 3).map(({ category }) => category)).toEqual([
    'cafe-life',
    'cafe-life',
    'couples',
  ]);
  expect(categories).toContainEqual({ id: 'couples', name: 'Engagements' });
  expect(categories.filter(({ id }) => id === 'cafe-life')).toEqual([
    { id: 'cafe-life', name: 'Café Life' },
  ]);
});

test('optional parts may be missing, and a picture may be left with only its description', () => {
  const { about, home } = contentWith({ aboutPage: null, homePage: { picture: { alt: 'Gone' } } });
  expect(about).toEqual({ heading: '', body: '', picture: null });
  expect(home.picture).toBeNull();
});

test.each([
  [{ policies: null }, 'Policies: nothing is published yet.'],
  [
    { policies: { depositPercent: 101 } },
    'Policies, deposit percent: Please enter a number from 0 to 100.',
  ],
  [{ 'service-couples': { price: -1 } }, 'Services, no. 2, price: Please enter a number'],
  [{ 'service-couples': { slug: { current: 'events' } } }, 'Two of them have the same address.'],
  [{ siteDetails: { social: [{ label: 'Mine', url: 'javascript:alert(1)' }] } }, 'a web address'],
])('invalid content is refused by name: %j', (changes, message) => {
  expect(() => contentWith(changes)).toThrow(message);
});
