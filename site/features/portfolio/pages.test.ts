import { expect, test } from 'vitest';
import { pageOf } from './page-index.ts';
import { indexOfPages, PAGE_SIZE, portfolioPages } from './pages.ts';

const pictures = (count, category = null) =>
  Array.from({ length: count }, (_, index) => ({ id: `${category}-${index}`, category }));

test('an empty portfolio, and one that just fills a page, have one page', () => {
  for (const count of [0, PAGE_SIZE]) {
    expect(portfolioPages({ portfolio: pictures(count), categories: [] })).toMatchObject([
      { path: '/portfolio', previous: undefined, next: undefined },
    ]);
  }
});

test('one picture more starts a second page, and the two link to each other', () => {
  expect(portfolioPages({ portfolio: pictures(PAGE_SIZE + 1), categories: [] })).toMatchObject([
    { path: '/portfolio', next: '/portfolio/page/2', remaining: PAGE_SIZE + 1 },
    { path: '/portfolio/page/2', previous: '/portfolio', next: undefined, remaining: 1 },
  ]);
});

test('the pages of a category hold each of its pictures once, in order', () => {
  const couples = pictures(60, 'couples');
  const pages = portfolioPages({
    portfolio: [...pictures(7), ...couples, ...pictures(5, 'events')],
    categories: [{ id: 'couples', name: 'Couples' }],
  }).filter(({ category }) => category);

  expect(pages.flatMap((page) => page.pictures)).toEqual(couples);
  expect(pages.at(-1).path).toBe('/portfolio/couples/page/3');
});

test('a picture is found on its page, within the category that is open if it is there', () => {
  const index = indexOfPages(
    portfolioPages({
      portfolio: [...pictures(30), ...pictures(30, 'couples')],
      categories: [{ id: 'couples', name: 'Couples' }],
    }),
  );
  expect(pageOf('couples-29', index, '/portfolio')).toBe('/portfolio/page/3');
  expect(pageOf('couples-0', index, '/portfolio/couples/page/2')).toBe('/portfolio/couples');
  expect(pageOf('null-29', index, '/portfolio/couples')).toBe('/portfolio/page/2');
  expect(pageOf('couples-0', index, '/')).toBe('/portfolio/page/2');
  expect(pageOf('removed', index, '/portfolio')).toBeUndefined();
});
