import type { ReactNode } from 'react';
import type { Picture } from '../../shared/content.ts';
import { Framed } from '../features/portfolio/framed.tsx';

interface Props {
  eyebrow: string;
  title: string;
  picture: Picture | null;
  children: ReactNode;
}

/** Opens a page like a magazine's spread: the picture on one side and words on the other. */
export function Spread({ eyebrow, title, picture, children }: Props): ReactNode {
  const isWide = picture !== null && picture.width > picture.height;
  return (
    <section className="page grid items-start gap-x-[6%] gap-y-9 md:grid-cols-2 md:pt-12 lg:pt-16">
      {picture && (
        <Framed
          picture={picture}
          loading="first"
          sizes={`(min-width: 48rem) ${isWide ? 66 : 44}vw, 100vw`}
          className={`max-md:-mx-(--gutter) md:sticky md:top-24 ${isWide ? 'md:aspect-square' : 'lg:mr-[8%]'}`}
        />
      )}
      {/* With no picture, the heading takes its side. */}
      <div
        className={`min-w-0 ${picture ? 'lg:pt-10' : 'col-span-full grid-cols-subgrid pt-10 md:grid'}`}
      >
        <div className="min-w-0">
          <p className="eyebrow mb-5">{eyebrow}</p>
          <h1 className={title.length > 16 ? 'headline' : 'display'}>{title}</h1>
        </div>
        <div className="min-w-0">{children}</div>
      </div>
    </section>
  );
}
