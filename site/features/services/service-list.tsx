import type { ReactNode } from 'react';
import type { Service } from '../../../shared/content.ts';
import { formatMoney } from '../../../shared/money.ts';
import { bookingPath, servicePath } from '../../layout/places.ts';
import { Picture } from '../../ui/picture.tsx';

export function ServiceList({
  title,
  services,
}: {
  title: string;
  services: Service[];
}): ReactNode {
  if (services.length === 0) return null;
  return (
    <section className="page section grid gap-y-7 lg:grid-cols-12">
      <h2 className="headline self-start lg:sticky lg:top-28 lg:col-span-4 lg:pt-7 lg:pr-8">
        {title}
      </h2>
      <ul className="border-line border-b lg:col-span-8">
        {services.map((service) => (
          <ServiceCard key={service.id} service={service} />
        ))}
      </ul>
    </section>
  );
}

function ServiceCard({ service }: { service: Service }): ReactNode {
  const { name, description, label, priceCents, picture } = service;
  return (
    <li className="border-line relative flex items-center gap-5 border-t py-6 md:gap-10 md:py-7">
      {picture && (
        <Picture
          picture={picture}
          sizes="(min-width: 48rem) 320px, 220px"
          className="aspect-3/4 w-28 shrink-0 md:aspect-square md:w-52"
        />
      )}
      <div className="min-w-0 flex-1">
        <h3 className="title">
          <a href={servicePath(service)} className="hover:text-pine after:absolute after:inset-0">
            {name}
          </a>
        </h3>
        <p className="text-muted mt-1 max-w-sm text-sm text-pretty md:mt-2 md:text-base">
          {description}
        </p>
        <div className="mt-2 flex items-center justify-between gap-3 md:mt-4">
          <p className="eyebrow text-ink">
            {label}
            {priceCents !== null && ` · ${formatMoney(priceCents)}`}
          </p>
          <a href={bookingPath(service)} aria-label={`Book ${name}`} className="button relative">
            Book
          </a>
        </div>
      </div>
    </li>
  );
}
