import type { ReactNode } from 'react';
import { mailtoLink, telLink } from '../../shared/contact-links.ts';
import { offeredServices, type Content, type SiteDetails } from '../../shared/content.ts';
import { aboutPlace, legalPlaces, servicePath, type Place } from './places.ts';

const EXPLORE = [
  { href: '/portfolio', name: 'Portfolio' },
  { href: '/booking', name: 'Booking' },
  { href: '/faq', name: 'FAQ' },
  { href: '/client-portal', name: 'Client Portal' },
  { href: '/admin', name: 'Admin', rel: 'nofollow' },
];

export function Footer({ content }: { content: Content }): ReactNode {
  const { site } = content;
  const studio = [
    ...offeredServices(content).map((each) => ({ href: servicePath(each), name: each.name })),
    ...aboutPlace(content),
  ];
  return (
    <footer className="border-line border-t text-sm">
      <div className="page grid grid-cols-2 gap-x-6 gap-y-10 pt-14 pb-10 md:grid-cols-3 md:pt-20 lg:grid-cols-[5fr_2fr_2fr_3fr]">
        <div className="col-span-full lg:col-span-1">
          <p className="title">{site.name}</p>
          <p className="text-muted mt-3 max-w-72 text-base">{site.tagline}</p>
        </div>
        <Column title="Explore" places={EXPLORE} />
        {studio.length > 0 && <Column title="The studio" places={studio} />}
        <GetInTouch site={site} />
      </div>
      <div className="page text-muted flex flex-wrap items-center justify-between gap-x-8 pb-6">
        <p>
          © {new Date().getFullYear()} {site.name}. Designed with love in NC
        </p>
        <Links places={legalPlaces(content)} className="flex gap-6" />
      </div>
    </footer>
  );
}

function Column({ title, places }: { title: string; places: Place[] }): ReactNode {
  return (
    <nav aria-label={title}>
      <h2 className="eyebrow mb-2">{title}</h2>
      <Links places={places} />
    </nav>
  );
}

function GetInTouch({ site }: { site: SiteDetails }): ReactNode {
  const ways = [
    { href: mailtoLink(site.email), name: site.email },
    { href: telLink(site.phone), name: site.phone },
    ...site.social.map(({ label, url }) => ({ href: url, name: label, rel: 'me' })),
    { href: '/contact', name: 'Ask a question' },
  ];
  return (
    <div className="col-span-full md:col-span-1">
      <h2 className="eyebrow mb-2">Get in touch</h2>
      <p className="py-1.5">{site.location}</p>
      <Links places={ways.filter(({ name }) => name)} />
      <a href="/booking" className="button mt-4">
        Book a session
      </a>
    </div>
  );
}

/** With no `href` it is plain text, as for a phone that cannot be dialed as it is written. */
interface FooterLink {
  name: string;
  href?: string;
  rel?: string;
}

function Links(props: { places: FooterLink[]; className?: string }): ReactNode {
  return (
    <ul className={props.className}>
      {props.places.map(({ href, name, rel }) => (
        <li key={href ?? name}>
          <a href={href} rel={rel} className="footer-link">
            {name}
          </a>
        </li>
      ))}
    </ul>
  );
}
