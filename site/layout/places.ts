import type { Content, Service } from '../../shared/content.ts';

export interface Place {
  href: string;
  name: string;
}

/** The address that visitors use. While building, Astro names the file: /faq.html. */
export function pathOf(url: URL): string {
  return url.pathname.replace(/(index)?\.html$/, '').replace(/(.)\/$/, '$1');
}

export function servicePath({ id }: Service): string {
  return `/services/${encodeURIComponent(id)}`;
}

export function bookingPath({ id }: Service): string {
  return `/booking?service=${encodeURIComponent(id)}`;
}

/** Until the owner writes one of these pages, it is neither built nor linked. */
export function aboutPlace({ about }: Content): Place[] {
  return about.body ? [{ href: '/about', name: 'About' }] : [];
}

export function legalPlaces({ policies }: Content): (Place & { summary: string; text: string })[] {
  return [
    {
      href: '/privacy',
      name: 'Privacy',
      summary: 'What is kept about you, and why.',
      text: policies.privacy,
    },
    {
      href: '/terms',
      name: 'Terms',
      summary: 'What we agree to when you book a session.',
      text: policies.terms,
    },
  ].filter(({ text }) => text);
}
