import type { ReactNode } from 'react';
import type { Content } from '../../../shared/content.ts';
import { Article } from '../../layout/article.tsx';
import { Prose } from '../../layout/prose.tsx';
import { Icon } from '../../ui/icon.tsx';

export function Faq({ faq }: Pick<Content, 'faq'>): ReactNode {
  const aside = (
    <>
      If yours isn’t here,{' '}
      <a href="/contact" className="link">
        send me a note
      </a>
      .
    </>
  );
  return (
    <Article eyebrow="FAQ" title="Questions, answered." aside={aside}>
      {faq.map(({ id, question, answer }) => (
        <details key={id} className="group border-line border-b first:border-t">
          <summary className="hover:text-pine flex list-none items-start justify-between gap-6 pt-6 pb-5 [&::-webkit-details-marker]:hidden">
            <h2 className="subtitle min-w-0 text-pretty md:text-[1.75rem]">{question}</h2>
            <Icon name="plus" className="mt-0.5 size-5 transition-transform group-open:rotate-45" />
          </summary>
          <Prose text={answer} className="pb-8" />
        </details>
      ))}
    </Article>
  );
}
