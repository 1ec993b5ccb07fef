import type { ReactNode } from 'react';
import type { HomePage } from '../../../shared/content.ts';

export function HowItWorks({ steps }: Pick<HomePage, 'steps'>): ReactNode {
  if (steps.length === 0) return null;
  return (
    <section className="section bg-pine text-paper py-16 md:py-28">
      <div className="page">
        <h2 className="headline">How It Works</h2>
        <ol className="mt-8 grid items-start gap-x-10 gap-y-9 md:mt-12 md:grid-cols-3 lg:gap-x-16">
          {steps.map(({ title, text }, index) => (
            <li
              key={index}
              className="border-paper/25 grid grid-cols-[2.75rem_1fr] items-baseline border-t pt-6 md:nth-[3n]:mt-24 md:nth-[3n+2]:mt-12"
            >
              <span aria-hidden className="subtitle text-paper/70">
                {index + 1}
              </span>
              <h3 className="title">{title}</h3>
              <p className="text-paper/85 col-[2/-1] mt-2 md:max-lg:col-start-1 max-w-80 leading-relaxed">
                {text}
              </p>
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
