import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';

const PLACES = {
  '/admin': 'Today',
  '/admin/bookings': 'Bookings',
  '/admin/calendar': 'Calendar',
  '/admin/mail': 'Mail',
  '/admin/site': 'Site',
  '/admin/clients': 'Clients',
  '/admin/settings': 'Settings',
  '/admin/status': 'Status',
};

export function Navigation(): ReactNode {
  const [path] = useLocation();
  const current = path.split('/').slice(0, 3).join('/');
  return (
    <nav aria-label="Admin" className="mb-6 flex gap-6 overflow-x-auto">
      {Object.entries(PLACES).map(([href, name]) => (
        <Link
          key={href}
          href={href}
          aria-current={href === current ? 'page' : undefined}
          className="py-3 text-sm"
        >
          {name}
        </Link>
      ))}
    </nav>
  );
}
