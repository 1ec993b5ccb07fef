import { offeredServices, type Content, type Service } from '../../shared/content.ts';
import { servicePath } from './places.ts';

/** "<" is escaped so that no text of the owner's can close the script element. */
export function asJsonLd(data: object): string {
  return JSON.stringify({ '@context': 'https://schema.org', ...data }).replaceAll('<', '\\u003c');
}

function provider({ site }: Content, origin: URL | undefined): object {
  return {
    '@type': 'LocalBusiness',
    '@id': new URL('/#business', origin),
    name: site.name,
    url: origin,
    address: {
      '@type': 'PostalAddress',
      addressLocality: site.homeBase.town,
      addressRegion: site.homeBase.state,
      postalCode: site.homeBase.zip,
      addressCountry: 'US',
    },
  };
}

export function businessData(content: Content, origin: URL | undefined): object {
  const { site, home } = content;
  return {
    ...provider(content, origin),
    description: site.description || undefined,
    email: site.email || undefined,
    telephone: site.phone || undefined,
    image: home.picture ? new URL(home.picture.shareUrl, origin) : undefined,
    logo: site.logo ? new URL(site.logo.shareUrl, origin) : undefined,
    sameAs: site.social.map(({ url }) => url),
    makesOffer: offeredServices(content).map((service) => ({
      '@type': 'Offer',
      name: service.name,
      url: new URL(servicePath(service), origin),
    })),
  };
}

export function serviceData(service: Service, content: Content, origin: URL | undefined): object {
  const { priceCents, picture } = service;
  return {
    '@type': 'Service',
    name: service.name,
    serviceType: 'Photography',
    description: service.description || undefined,
    url: new URL(servicePath(service), origin),
    image: picture ? new URL(picture.shareUrl, origin) : undefined,
    provider: provider(content, origin),
    offers:
      priceCents === null
        ? undefined
        : { '@type': 'Offer', price: (priceCents / 100).toFixed(2), priceCurrency: 'USD' },
  };
}

export function faqData(faq: Content['faq']): object {
  return {
    '@type': 'FAQPage',
    mainEntity: faq.map(({ question, answer }) => ({
      '@type': 'Question',
      name: question,
      acceptedAnswer: { '@type': 'Answer', text: answer },
    })),
  };
}
