import type { ReactNode } from 'react';
import type { Content } from '../../../shared/content.ts';

export function Testimonials({ testimonials }: Pick<Content, 'testimonials'>): ReactNode {
  if (testimonials.length === 0) return null;
  return (
    <section className="page section">
      <h2 className="eyebrow mb-8">Kind words</h2>
      <div className="space-y-14 md:space-y-24">
        {testimonials.map(({ id, quote, name, detail }) => (
          <figure key={id} className="max-w-3xl even:ml-auto">
            <blockquote className="title text-pretty italic">“{quote}”</blockquote>
            <figcaption className="mt-4 text-sm">
              {name}
              {detail && <span className="text-muted"> · {detail}</span>}
            </figcaption>
          </figure>
        ))}
      </div>
    </section>
  );
}
