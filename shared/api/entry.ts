import type { z } from 'zod';

/** Who holds the key. Each level may do all that the ones before it may. */
export type Level = 'viewer' | 'client' | 'owner';

/**
 * Who may call an entry. `viewer` and `client` entries lie under /api/visits/:bookingId. A `signed`
 * entry proves itself to its handler, by a signature over the raw body or a secret in its address.
 */
export type Access = 'public' | 'signed' | Level;

export interface Entry {
  access: Access;
  /** The query of a GET, or else the JSON body. With none, the handler reads the request itself. */
  input?: z.ZodType;
  /** The JSON reply. With `raw`, the handler writes the response itself. */
  output: z.ZodType | 'raw';
  status?: number;
  /** The largest JSON body, where the usual limit is too small. */
  maxBytes?: number;
}

/** Keyed by method and path. `ALL` is for a protocol that chooses its own methods. */
export type Entries = Record<
  `${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE' | 'ALL'} /${string}`,
  Entry
>;
