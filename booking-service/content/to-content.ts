import { fillFigures, minutesInLabel } from '../../shared/content-figures.ts';
import {
  slugOf,
  type Category,
  type Content,
  type Picture,
  type Policies,
  type PortfolioPicture,
  type Service,
} from '../../shared/content.ts';
import type { ContentSource } from './source.ts';
import { validate, type QueriedImage, type QueryResult } from './validate.ts';

/** A file's name is the one mark that survives an export to Sanity. */
export const SAMPLE_PREFIX = 'longleaf-sample-';

export function isSample({ originalFilename }: QueriedImage['asset']): boolean {
  return originalFilename?.startsWith(SAMPLE_PREFIX) ?? false;
}

type Render = ContentSource['render'];

const toCents = (dollars: number): number => Math.round(dollars * 100);

/** Turns a source's answer into the snapshot, or throws with what is wrong in it. */
export function toContent(answer: unknown, render: Render): Content {
  const found = validate(answer);
  const { site, home, about } = found;
  const policies = toPolicies(found.policies);
  const picture = (image: QueriedImage | null | undefined, alt: string): Picture | null =>
    image ? toPicture(image, render, alt) : null;
  const credit = `A photograph by ${site.name}`;

  const services = found.services.map((service): Service => {
    const minutes = service.minutes ?? minutesInLabel(service.label);
    return {
      id: service.slug.current,
      name: service.name,
      description: service.description,
      details: fillFigures(service.details, policies),
      label: service.label || `${minutes} min`,
      minutes,
      priceCents: typeof service.price === 'number' ? toCents(service.price) : null,
      picture: picture(service.picture, credit),
      retired: service.retired ?? false,
    };
  });

  return {
    site: { ...site, logo: picture(site.logo, site.name) },
    home: {
      ...home,
      picture: picture(home.picture, credit),
      introPicture: picture(home.introPicture, credit),
    },
    about: {
      heading: about?.heading ?? '',
      body: about?.body ?? '',
      picture: picture(about?.picture, credit),
    },
    services,
    ...toPortfolio(found.portfolio, services, (image) => toPicture(image, render, credit)),
    faq: found.faq.map(({ _id, question, answer }) => ({
      id: _id,
      question: fillFigures(question, policies),
      answer: fillFigures(answer, policies),
    })),
    testimonials: found.testimonials.map(({ _id, ...words }) => ({ id: _id, ...words })),
    policies,
  };
}

function toPicture(image: QueriedImage, render: Render, fallbackAlt: string): Picture {
  return {
    id: image.asset._id,
    alt: image.alt || fallbackAlt,
    ...render(image),
    placeholder: image.asset.metadata.lqip ?? '',
    sample: isSample(image.asset),
  };
}

function toPolicies(found: QueryResult['policies']): Policies {
  const figures = {
    depositPercent: found.depositPercent,
    noticeHours: found.noticeHours,
    travelBands: found.travelBands.map(({ upToMiles, fee }) => ({
      upToMiles,
      feeCents: toCents(fee),
    })),
  };
  return {
    ...figures,
    salesTaxPercent: found.salesTaxPercent ?? 0,
    terms: fillFigures(found.terms, figures),
    termsAsWritten: found.terms,
    privacy: fillFigures(found.privacy, figures),
  };
}

function toPortfolio(
  found: QueryResult['portfolio'],
  services: Service[],
  picture: (image: QueriedImage) => Picture,
): Pick<Content, 'portfolio' | 'categories'> {
  // Keyed by slug, so that "Couples", "couples " and the service of that name are one category.
  const known = new Map<string, Category>();
  for (const { id, name } of services) known.set(id, { id, name }).set(slugOf(name), { id, name });

  const portfolio = found.flatMap((entry): PortfolioPicture[] => {
    if (!entry.picture) return [];
    const slug = slugOf(entry.category);
    if (slug && !known.has(slug)) known.set(slug, { id: slug, name: entry.category });
    return [
      {
        ...picture(entry.picture),
        id: entry._id,
        category: (slug && known.get(slug)?.id) || null,
        order: entry.order ?? null,
        addedAt: entry._createdAt,
      },
    ];
  });
  const used = new Set(portfolio.map(({ category }) => category));
  return { portfolio, categories: [...known.values()].filter(({ id }) => used.delete(id)) };
}
