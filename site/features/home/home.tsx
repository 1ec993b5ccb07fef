import type { ReactNode } from 'react';
import { offeredServices, type Content } from '../../../shared/content.ts';
import { Selection } from '../portfolio/selection.tsx';
import { ServiceList } from '../services/service-list.tsx';
import { Hero } from './hero.tsx';
import { HowItWorks } from './how-it-works.tsx';
import { Intro } from './intro.tsx';
import { Invitation } from './invitation.tsx';
import { Testimonials } from './testimonials.tsx';

const RECENT = 8;

export function Home({ content }: { content: Content }): ReactNode {
  const recent = content.portfolio
    .toSorted((a, b) => Date.parse(b.addedAt) - Date.parse(a.addedAt))
    .slice(0, RECENT);
  return (
    <>
      <Hero content={content} />
      <Intro content={content} />
      <HowItWorks steps={content.home.steps} />
      <ServiceList title="What I shoot" services={offeredServices(content)} />
      <Selection title="Recent work" pictures={recent} href="/portfolio" />
      <Testimonials testimonials={content.testimonials} />
      <Invitation home={content.home} />
    </>
  );
}
