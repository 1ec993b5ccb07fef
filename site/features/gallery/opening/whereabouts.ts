// Where an open visit is remembered: in the address, and for the portal in local storage too.
// Neither holds a link or an access code. The rights stay in a cookie that scripts cannot read.
import type { Visit } from '../../../../shared/api/galleries.ts';

export function isPortal(): boolean {
  return location.pathname.startsWith('/client-portal');
}

export function fromAddress(name: string): string | undefined {
  return new URLSearchParams(location.search).get(name) ?? undefined;
}

export function keyInAddress(): string | undefined {
  const inFragment = new URLSearchParams(location.hash.split('?')[1]).get('ref');
  return inFragment || fromAddress('ref') || undefined;
}

export function clearAddress(): void {
  history.replaceState(null, '', location.pathname);
}

/** Some browsers refuse storage altogether, and the portal works without it. */
function withStorage<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return isPortal() ? work(localStorage) : undefined;
  } catch {
    return undefined;
  }
}

export function storedVisit(): { reference?: string; bookingId?: string } {
  const reference = withStorage((storage) => storage.getItem('clientRef')) || undefined;
  const [of, bookingId] =
    withStorage((storage) => storage.getItem('clientVisit'))?.split(' ') ?? [];
  return { reference, bookingId: of === reference ? bookingId : undefined };
}

export function rememberVisit({ booking, level }: Visit): void {
  if (fromAddress('visit') !== booking.id) history.replaceState(null, '', `?visit=${booking.id}`);
  if (level === 'owner') return;
  withStorage((storage) => {
    storage.setItem('clientRef', booking.reference);
    storage.setItem('clientVisit', `${booking.reference} ${booking.id}`);
  });
}

export function forgetVisit(): void {
  clearAddress();
  withStorage((storage) => {
    storage.removeItem('clientRef');
    storage.removeItem('clientVisit');
  });
}
