import type { ReactNode } from 'react';
import type { HomePage } from '../../../shared/content.ts';
import { Onward } from '../../layout/prose.tsx';

/** The last word of a page: book, or read the FAQ first. */
export function Invitation({
  home,
  href = '/booking',
}: {
  home: HomePage;
  href?: string;
}): ReactNode {
  return (
    <section className="section bg-wash py-20 text-center md:py-36">
      <div className="page">
        <h2 className="display mx-auto max-w-4xl">{home.closingHeading || 'Book a session'}</h2>
        {home.closing && <p className="lede mx-auto mt-5 md:mt-7">{home.closing}</p>}
        <div className="mt-8 flex flex-wrap items-center justify-center gap-x-7 gap-y-2 md:mt-10">
          <a href={href} className="button button-primary button-large">
            Choose a time
          </a>
          <Onward href="/faq">Read the FAQ</Onward>
        </div>
      </div>
    </section>
  );
}
