import type { ReactNode } from 'react';
import type { Content, Picture } from '../../../shared/content.ts';
import { Onward } from '../../layout/prose.tsx';
import { Framed } from '../portfolio/framed.tsx';

export function heroPicture({
  home,
  portfolio,
}: Content): { picture: Picture; sizes: string } | undefined {
  const picture = home.picture ?? portfolio[0];
  if (!picture) return undefined;
  // A cropped picture is drawn wider than its frame, by as much as its height requires.
  const across = (height: number): string =>
    `${Math.round((height * picture.width) / picture.height)}vh`;
  return {
    picture,
    sizes: `(min-width: 64rem) max(56vw, ${across(90)}), max(100vw, ${across(52)})`,
  };
}

export function Hero({ content }: { content: Content }): ReactNode {
  const { site, home } = content;
  const picture = heroPicture(content);

  return (
    <section className={picture && 'lg:grid lg:grid-cols-[44fr_56fr]'}>
      {picture && (
        <Framed
          {...picture}
          loading="first"
          className="h-[52svh] min-h-64 lg:order-last lg:h-[calc(100svh-var(--header))] lg:min-h-144"
        />
      )}
      <div
        className={`page flex flex-col justify-end pt-7 md:pt-12 lg:pb-16 ${picture ? 'lg:mr-0 lg:max-w-[39.6rem] lg:pr-[min(3vw,2.75rem)]' : 'min-h-[60svh]'}`}
      >
        {home.badge && (
          <p className="eyebrow text-pine mb-5 flex items-center gap-2.5 md:mb-8">
            <span className="bg-pine size-1.5 shrink-0 rounded-full" />
            {home.badge}
          </p>
        )}
        <h1 className="display max-w-4xl lg:text-[min(5.3vw,4.8rem)]">
          {home.headline || site.name}
        </h1>
        <div className="mt-5 flex flex-wrap items-center gap-x-7 gap-y-2 md:mt-9">
          <a href="/booking" className="button button-primary button-large">
            Book a session
          </a>
          <Onward href="/portfolio">See the work</Onward>
        </div>
      </div>
    </section>
  );
}
