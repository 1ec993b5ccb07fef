import type { Visit } from '../../../../shared/api/galleries.ts';
import type { AppError } from '../../../../shared/errors.ts';
import { call } from '../../../api/client.ts';
import {
  clearAddress,
  forgetVisit,
  fromAddress,
  keyInAddress,
  rememberVisit,
  storedVisit,
} from './whereabouts.ts';

export interface Arrival {
  visit?: Visit;
  error?: AppError;
  /** The key that was tried, so that she can try it again once it has left the address. */
  code?: string;
}

declare global {
  interface Window {
    /** Left by head-script.ts for React, which loads later. */
    arrival?: Promise<Arrival>;
    covered?: Promise<void>;
  }
}

export function readVisit(bookingId: string): Promise<Visit> {
  return call('GET /api/visits/:bookingId/gallery', {
    params: { bookingId },
    input: { preview: fromAddress('preview') },
  });
}

export async function openWith(code: string, email?: string): Promise<Arrival> {
  try {
    const visit = await call('POST /api/access', { input: { code, email } });
    rememberVisit(visit);
    return { visit };
  } catch (error) {
    return { error: error as AppError, code };
  }
}

/** Opens what the link names, or else the visit that this tab or this browser was last in. */
export function arrive(): Promise<Arrival> | undefined {
  const key = keyInAddress();
  if (key) {
    clearAddress();
    return openWith(key);
  }
  const stored = storedVisit();
  const bookingId = fromAddress('visit') ?? stored.bookingId;
  const reference = bookingId === stored.bookingId ? stored.reference : undefined;
  if (bookingId) return resume(bookingId, reference);
  return reference ? reopen(reference) : undefined;
}

async function resume(bookingId: string, reference?: string): Promise<Arrival> {
  try {
    const visit = await readVisit(bookingId);
    rememberVisit(visit);
    return { visit };
  } catch (caught) {
    const error = caught as AppError;
    if (error.code !== 'signed-out') return { error, code: reference };
    return reference ? reopen(reference, error) : { error };
  }
}

/** A stored reference that no longer opens is dropped, or each visit would spend a guess on it. */
async function reopen(reference: string, ended?: AppError): Promise<Arrival> {
  const arrival = await openWith(reference);
  if (arrival.error?.code !== 'wrong-key') return arrival;
  forgetVisit();
  return { error: ended ?? arrival.error };
}
