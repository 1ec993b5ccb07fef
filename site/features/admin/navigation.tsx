import { useState, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon, type IconName } from '../../ui/icon.tsx';

/** The places with an icon fit in a phone's bar. The rest are under More. */
const PLACES: { href: string; name: string; icon?: IconName }[] = [
  { href: '/admin', name: 'Today', icon: 'sun' },
  { href: '/admin/bookings', name: 'Bookings', icon: 'list' },
  { href: '/admin/calendar', name: 'Calendar', icon: 'calendar' },
  { href: '/admin/mail', name: 'Mail', icon: 'mail' },
  { href: '/admin/site', name: 'Site' },
  { href: '/admin/clients', name: 'Clients' },
  { href: '/admin/settings', name: 'Settings' },
  { href: '/admin/status', name: 'Status' },
];

const OTHERS = PLACES.filter(({ icon }) => !icon);

const IN_BAR =
  'tab max-md:flex-1 max-md:flex-col max-md:gap-0.5 max-md:border-t-2 max-md:border-b-0 max-md:text-xs';

/** Tabs on a wide screen; on a phone, a bar at the foot, where a thumb reaches it. */
export function Navigation(): ReactNode {
  const [path] = useLocation();
  const [isMoreOpen, setMoreOpen] = useState(false);
  const current = path.split('/').slice(0, 3).join('/');

  return (
    <div className="pt-6 md:pt-0 md:pb-10">
      <nav
        aria-label="Admin"
        data-bottom-bar
        className="tabs max-md:bg-card max-md:border-line max-md:fixed max-md:inset-x-0 max-md:bottom-0 max-md:z-30 max-md:h-(--bottom-bar) max-md:gap-0 max-md:border-t max-md:shadow-none md:gap-x-8 md:pt-2"
      >
        {PLACES.map(({ href, name, icon }) => (
          <Link
            key={href}
            href={href}
            aria-current={href === current ? 'page' : undefined}
            className={icon ? IN_BAR : 'tab max-md:hidden'}
          >
            {icon && <Icon name={icon} className="size-5.5 md:hidden" />}
            {name}
          </Link>
        ))}
        <button
          type="button"
          aria-haspopup="dialog"
          aria-current={OTHERS.some(({ href }) => href === current)}
          className={`${IN_BAR} md:hidden`}
          onClick={() => setMoreOpen(true)}
        >
          <Icon name="more" className="size-5.5" />
          More
        </button>
      </nav>
      {isMoreOpen && <More onClose={() => setMoreOpen(false)} />}
    </div>
  );
}

function More({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog isLight title="More" onClose={onClose}>
      {OTHERS.map(({ href, name }) => (
        <Link
          key={href}
          href={href}
          onClick={onClose}
          className="border-line flex min-h-14 items-center justify-between border-t"
        >
          {name}
          <Icon name="right" className="text-muted size-4" />
        </Link>
      ))}
    </Dialog>
  );
}
