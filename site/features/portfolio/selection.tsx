import type { ReactNode } from 'react';
import type { Picture } from '../../../shared/content.ts';
import { Onward } from '../../layout/prose.tsx';
import { NoPictures, Wall } from './wall.tsx';

interface Props {
  title: string;
  pictures: Picture[];
  /** Where the rest are. */
  href: string;
}

/** A few of the portfolio's pictures, on another page. */
export function Selection({ title, pictures, href }: Props): ReactNode {
  return (
    <section className="page section">
      <div className="mb-5 flex flex-wrap items-baseline justify-between gap-x-6 md:mb-9">
        <h2 className="headline">{title}</h2>
        {pictures.length > 0 && <Onward href={href}>See all</Onward>}
      </div>
      {pictures.length > 0 ? <Wall pictures={pictures} /> : <NoPictures />}
    </section>
  );
}
