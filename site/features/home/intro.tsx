import type { ReactNode } from 'react';
import type { Content } from '../../../shared/content.ts';
import { Onward, Prose } from '../../layout/prose.tsx';
import { Framed } from '../portfolio/framed.tsx';

export function Intro({ content: { home, about } }: { content: Content }): ReactNode {
  if (!home.intro && !home.introHeading) return null;
  return (
    <section className="page section grid items-center gap-y-10 md:grid-cols-12">
      {home.introPicture && (
        <Framed
          picture={home.introPicture}
          sizes="(min-width: 48rem) 36vw, 66vw"
          className="ml-auto w-3/4 md:col-span-5 md:w-full lg:col-span-4 lg:col-start-2"
        />
      )}
      <div className="md:col-span-6 md:col-start-7">
        {home.introHeading && <h2 className="headline mb-6 md:mb-8">{home.introHeading}</h2>}
        <Prose text={home.intro} className="mb-5" />
        {about.body && <Onward href="/about">More about me</Onward>}
      </div>
    </section>
  );
}
