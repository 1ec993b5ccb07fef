import type { ReactNode } from 'react';
import type { Category } from '../../../shared/content.ts';
import { Notice } from '../../ui/notice.tsx';
import { portfolioPath, type PortfolioPage } from './pages.ts';
import { NoPictures, Wall } from './wall.tsx';

const SKELETONS = 9;

interface Props {
  page: PortfolioPage;
  categories: Category[];
}

export function Portfolio({ page, categories }: Props): ReactNode {
  const { category, pictures, before, remaining, previous, next } = page;
  return (
    <div className="page pt-9 pb-20 md:pt-16 md:pb-32">
      <div className="mb-5 flex flex-wrap items-end justify-between gap-x-16 gap-y-2 md:mb-10">
        <h1 className="display min-w-0">{category?.name ?? 'Portfolio'}</h1>
        {categories.length > 0 && <Categories categories={categories} current={category} />}
      </div>
      {previous && (
        <a href={previous} rel="prev" className="button mb-6">
          Previous photographs
        </a>
      )}
      {pictures.length > 0 ? (
        <Wall pictures={pictures} before={before} total={remaining} opensPage />
      ) : (
        <NoPictures />
      )}
      {next && <More href={next} />}
    </div>
  );
}

function Categories(props: { categories: Category[]; current: Category | undefined }): ReactNode {
  return (
    <nav aria-label="Categories" className="flex flex-wrap gap-x-4 sm:gap-x-7 md:pb-1">
      {[undefined, ...props.categories].map((category) => (
        <a
          key={category?.id ?? ''}
          href={portfolioPath(category)}
          aria-current={category?.id === props.current?.id ? 'page' : undefined}
          className="tab"
        >
          {category?.name ?? 'All'}
        </a>
      ))}
    </nav>
  );
}

/** A plain link when there is no script. Otherwise load-more.ts follows it as this comes near. */
function More({ href }: { href: string }): ReactNode {
  return (
    <div id="more" className="group mt-[2.6%] md:mt-[2%]">
      <a href={href} rel="next" className="button mt-6 not-noscript:hidden">
        More photographs
      </a>
      <div
        role="status"
        aria-label="Loading more photographs"
        className="grid grid-cols-2 gap-x-[2.6%] group-data-failed:hidden md:grid-cols-3 md:gap-x-[2%] noscript:hidden"
      >
        {Array.from({ length: SKELETONS }, (_, index) => (
          <div key={index} className="skeleton mb-[6%] aspect-4/5" />
        ))}
      </div>
      <Notice tone="bad" title="Heads up" className="hidden group-data-failed:block">
        Could not load portfolio images.{' '}
        <button type="button" className="button button-quiet">
          Try again
        </button>
      </Notice>
    </div>
  );
}
