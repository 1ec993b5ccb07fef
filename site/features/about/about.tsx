import type { ReactNode } from 'react';
import type { Content } from '../../../shared/content.ts';
import { Onward, Prose } from '../../layout/prose.tsx';
import { Spread } from '../../layout/spread.tsx';
import { Invitation } from '../home/invitation.tsx';
import { Testimonials } from '../home/testimonials.tsx';

export function About({ content }: { content: Content }): ReactNode {
  const { heading, body, picture } = content.about;
  return (
    <>
      <Spread eyebrow="About" title={heading || content.site.name} picture={picture}>
        <Prose text={body} className="mt-7 mb-5" />
        <Onward href="/portfolio">See the work</Onward>
      </Spread>
      <Testimonials testimonials={content.testimonials} />
      <Invitation home={content.home} />
    </>
  );
}
