import type { ReactNode } from 'react';
import type { SiteDetails } from '../../shared/content.ts';
import { Icon } from '../ui/icon.tsx';
import { srcsetOf } from '../ui/srcset.ts';

const PLACES = [
  { href: '/portfolio', name: 'Portfolio' },
  { href: '/booking', name: 'Booking' },
  { href: '/client-portal', name: 'Client Portal' },
  { href: '/faq', name: 'FAQ' },
];

const LOGO_HEIGHT = 40;

export function Header({ site, path }: { site: SiteDetails; path: string }): ReactNode {
  return (
    <header className="bg-paper data-scrolled:border-line sticky top-0 z-40 h-(--header) shrink-0 border-b border-transparent transition-shadow data-scrolled:shadow-[0_6px_18px_-12px_rgb(28_27_24/0.3)]">
      <a href="#main" className="button button-primary absolute top-2.5 left-4 not-focus:-top-20">
        Skip to content
      </a>
      <div className="page flex h-full items-center justify-between gap-4">
        <Logo site={site} />
        <nav aria-label="Main" className="flex shrink-0 items-center gap-1 max-md:hidden">
          <Links
            path={path}
            className="hover:bg-wash aria-[current]:bg-wash flex min-h-11 items-center rounded-full px-3.5 text-sm lg:px-4.5"
          />
          <a href="/booking" className="button button-primary ml-2 lg:ml-4">
            Book Now
          </a>
        </nav>
        <PhoneMenu path={path} />
      </div>
    </header>
  );
}

function Logo({ site: { name, logo } }: { site: SiteDetails }): ReactNode {
  const width = logo ? Math.round((LOGO_HEIGHT * logo.width) / logo.height) : 0;
  return (
    <a href="/" className="flex min-h-11 min-w-0 items-center">
      {logo && (
        <img
          id="logo"
          src={logo.sources[0]?.url}
          srcSet={srcsetOf(logo.sources)}
          sizes={`${width}px`}
          width={width}
          height={LOGO_HEIGHT}
          alt={name}
          className="h-10 object-contain object-left"
        />
      )}
      <span className="truncate pt-1.5 font-serif text-[1.625rem] tracking-tight [img+&]:hidden">
        {name}
      </span>
    </a>
  );
}

/** A popover, so that it opens, and closes on Escape or a tap elsewhere, without any script. */
function PhoneMenu({ path }: { path: string }): ReactNode {
  return (
    <div className="group md:hidden">
      <button
        type="button"
        popoverTarget="menu"
        aria-label="Menu"
        className="-mr-2.5 grid size-11 place-items-center"
      >
        <Icon name="menu" className="size-6 group-has-[:popover-open]:hidden" />
        <Icon name="close" className="hidden size-6 group-has-[:popover-open]:block" />
      </button>
      <nav
        id="menu"
        popover="auto"
        aria-label="Menu"
        className="bg-paper text-ink top-(--header) h-[calc(100dvh-var(--header))] w-full overscroll-contain px-(--gutter) py-6"
      >
        <Links
          path={path}
          className="headline border-line aria-[current]:text-pine block border-b pt-6 pb-4 aria-[current]:italic"
        />
        <a href="/booking" className="button button-primary button-large mt-10 w-full">
          Book Now
        </a>
      </nav>
    </div>
  );
}

function Links({ path, className }: { path: string; className: string }): ReactNode {
  return PLACES.map(({ href, name }) => (
    <a
      key={href}
      href={href}
      aria-current={`${path}/`.startsWith(`${href}/`) ? 'page' : undefined}
      className={className}
    >
      {name}
    </a>
  ));
}
