import type { Place } from './travel.ts';

export const STATUSES = ['pending', 'confirmed', 'finished', 'canceled'] as const;
export type Status = (typeof STATUSES)[number];

export const LOCATIONS = ['Studio', 'Client Location', 'Outdoors'] as const;
export type Location = (typeof LOCATIONS)[number];

export const QUICK_PICKS = ['10:00', '13:30', '16:00', '18:30'] as const;

export const ACTORS = ['client', 'owner', 'system'] as const;
export type Actor = (typeof ACTORS)[number];

/** The most characters that each detail may hold. */
export const MAX_LENGTH = {
  name: 100,
  phone: 40,
  instagram: 100,
  notes: 4000,
  town: 100,
  address: 300,
  privateNotes: 10_000,
} as const;

/** Instants are milliseconds since 1970. Text that was not given is empty. */
export interface Booking {
  id: string;
  reference: string;
  status: Status;

  // Copied from the service and the policies when it was booked, so later edits never alter it.
  serviceId: string;
  serviceName: string;
  durationLabel: string;
  minutes: number;
  /** Null means "quoted on confirmation". */
  priceCents: number | null;
  /** Null means a custom quote that she has yet to give. */
  travelFeeCents: number | null;
  depositPercent: number;
  taxPercent: number;

  /** On the studio's clock. */
  date: string;
  time: string;
  startAt: number;

  name: string;
  email: string;
  phone: string;
  instagram: string;
  notes: string;
  location: Location;
  /** The town or ZIP as it was typed. */
  town: string;
  address: string;
  /** Where `town` is. Null for the studio, or when no town was given. */
  place: Place | null;
  /** One way by road from her home base: an estimate until she corrects it. */
  travelMiles: number | null;

  privateNotes: string;
  /** When she invited the client to choose a new time, while that invitation stands. */
  rainCheckAt: number | null;
  /** The SEQUENCE of its calendar event. */
  sequence: number;

  createdAt: number;
  updatedAt: number;
  confirmedAt: number | null;
  finishedAt: number | null;
  canceledAt: number | null;
}

/** A live booking holds its time against all others. */
export function isLive(status: Status): boolean {
  return status === 'pending' || status === 'confirmed';
}

/** "Outdoors, Pack Square, Asheville, NC". */
export function whereOf(booking: Pick<Booking, 'location' | 'address' | 'place'>): string {
  return [booking.location, booking.address, booking.place?.label].filter(Boolean).join(', ');
}
