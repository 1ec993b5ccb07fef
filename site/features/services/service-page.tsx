import type { ReactNode } from 'react';
import { offeredServices, type Content, type Service } from '../../../shared/content.ts';
import { formatMoney } from '../../../shared/money.ts';
import { bookingPath } from '../../layout/places.ts';
import { Onward, Prose } from '../../layout/prose.tsx';
import { Spread } from '../../layout/spread.tsx';
import { Invitation } from '../home/invitation.tsx';
import { portfolioPath } from '../portfolio/pages.ts';
import { Selection } from '../portfolio/selection.tsx';
import { ServiceList } from './service-list.tsx';

const MOST_PICTURES = 9;

export function ServicePage({
  service,
  content,
}: {
  service: Service;
  content: Content;
}): ReactNode {
  const { id, name, description, details, label, priceCents, picture } = service;
  const pictures = content.portfolio.filter(
    (one) => one.category === id && one.shareUrl !== picture?.shareUrl,
  );
  const facts = {
    Length: label,
    Price: priceCents === null ? 'Quoted on confirmation' : formatMoney(priceCents),
    Deposit: content.policies.depositPercent > 0 ? `${content.policies.depositPercent}%` : 'None',
  };
  return (
    <>
      <Spread eyebrow="Sessions" title={name} picture={picture}>
        <p className="subtitle mt-4 max-w-lg leading-snug text-pretty">{description}</p>
        <dl className="border-line mt-7 flex max-w-136 flex-wrap justify-between gap-x-4 gap-y-3 border-y py-5 max-lg:text-sm">
          {Object.entries(facts).map(([term, value]) => (
            <div key={term}>
              <dt className="eyebrow mb-1">{term}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <div className="mt-7 flex flex-wrap items-center gap-x-7 gap-y-2">
          <a href={bookingPath(service)} className="button button-primary button-large">
            Book {name}
          </a>
          <Onward href={`/contact?service=${encodeURIComponent(id)}`}>No date yet?</Onward>
        </div>
        <Prose text={details} className="mt-9" />
      </Spread>
      {pictures.length > 0 && (
        <Selection
          title="The work"
          pictures={pictures.slice(0, MOST_PICTURES)}
          href={portfolioPath(service)}
        />
      )}
      <ServiceList
        title="Other sessions"
        services={offeredServices(content).filter((other) => other.id !== id)}
      />
      <Invitation home={content.home} href={bookingPath(service)} />
    </>
  );
}
