import type { Location } from '../../../shared/booking.ts';

/** All that a visitor has entered so far. */
export interface Draft {
  serviceId: string;
  date: string;
  time: string;
  /** The studio's, learned along with its free times. */
  timeZone: string;
  /** A listed time has `passed` at once. A typed one is `asked` about first. */
  check: 'none' | 'asked' | 'passed';
  name: string;
  email: string;
  phone: string;
  location: Location;
  town: string;
  address: string;
  instagram: string;
  notes: string;
  /** Held from a submission until its answer, so that sending it again books once, even if changed. */
  requestId: string;
  /** This very time was submitted, and no answer came. */
  isInDoubt: boolean;
}

export const BLANK_DRAFT: Draft = {
  serviceId: 'portraits',
  date: '',
  time: '',
  timeZone: 'UTC',
  check: 'none',
  name: '',
  email: '',
  phone: '',
  location: 'Studio',
  town: '',
  address: '',
  instagram: '',
  notes: '',
  requestId: '',
  isInDoubt: false,
};

/** A check holds for one service at one time. */
export function amend(draft: Draft, changes: Partial<Draft>): Draft {
  const next = { ...draft, ...changes };
  if (next.serviceId !== draft.serviceId)
    return { ...next, time: '', check: 'none', isInDoubt: false };
  const isMoved = next.date !== draft.date || next.time !== draft.time;
  return isMoved ? { ...next, check: changes.check ?? 'none', isInDoubt: false } : next;
}

export type Problems = Partial<Record<keyof Draft, string>>;

/** The server has the last word on an email address. This only catches slips before Review. */
export function problemsIn({ name, email, phone }: Draft): Problems {
  return {
    ...(!name.trim() && { name: 'Please enter your name.' }),
    ...(!/^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/.test(email.trim()) && {
      email: 'Please enter a valid email address.',
    }),
    ...(!phone.trim() && { phone: 'Please enter a phone number.' }),
  };
}

/** A town and address typed earlier are kept, but count only away from the studio. */
export function placeIn({ location, town, address }: Draft): Pick<Draft, 'town' | 'address'> {
  return location === 'Studio'
    ? { town: '', address: '' }
    : { town: town.trim(), address: address.trim() };
}
