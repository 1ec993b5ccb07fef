import type { Category, Content, PortfolioPicture } from '../../../shared/content.ts';
import type { PageIndex } from './page-index.ts';

export const PAGE_SIZE = 24;

export interface PortfolioPage {
  path: string;
  category: Category | undefined;
  number: number;
  pictures: PortfolioPicture[];
  /** How many pictures the pages before it hold. */
  before: number;
  /** The pictures on this page and on those after it. */
  remaining: number;
  previous: string | undefined;
  next: string | undefined;
}

export function portfolioPath(category?: Pick<Category, 'id'>, number = 1): string {
  const first = category ? `/portfolio/${category.id}` : '/portfolio';
  return number > 1 ? `${first}/page/${number}` : first;
}

/** Every page of the whole portfolio and of each category. An empty portfolio still has one. */
export function portfolioPages({
  portfolio,
  categories,
}: Pick<Content, 'portfolio' | 'categories'>): PortfolioPage[] {
  return [undefined, ...categories].flatMap((category) => {
    const all = portfolio.filter((picture) => !category || picture.category === category.id);
    const count = Math.max(1, Math.ceil(all.length / PAGE_SIZE));
    return Array.from({ length: count }, (_, index) => ({
      path: portfolioPath(category, index + 1),
      category,
      number: index + 1,
      pictures: all.slice(index * PAGE_SIZE, (index + 1) * PAGE_SIZE),
      before: index * PAGE_SIZE,
      remaining: all.length - index * PAGE_SIZE,
      previous: index > 0 ? portfolioPath(category, index) : undefined,
      next: index + 1 < count ? portfolioPath(category, index + 2) : undefined,
    }));
  });
}

export function indexOfPages(pages: PortfolioPage[]): PageIndex {
  return Object.fromEntries(
    pages.map(({ path, pictures }) => [path, pictures.map(({ id }) => id)]),
  );
}
