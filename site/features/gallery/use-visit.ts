import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import type { AppError } from '../../../shared/errors.ts';
import { call } from '../../api/client.ts';
import { openWith, readVisit, type Arrival } from './opening/arrival.ts';
import { sharpenCover, showCover } from './opening/cover.ts';
import { forgetVisit, keyInAddress } from './opening/whereabouts.ts';

export interface Visiting extends Arrival {
  open(code: string, email?: string): Promise<void>;
  refresh(): void;
  leave(): Promise<void>;
}

function startAtHeading(): void {
  scrollTo(0, 0);
  const headings = [...document.querySelectorAll<HTMLElement>('main h1')];
  headings.find((heading) => heading.offsetParent)?.focus({ preventScroll: true });
}

export function useVisit(): Visiting {
  const [arrival, setArrival] = useState<Arrival>();
  const visit = arrival?.visit;
  const bookingId = visit?.booking.id;

  useEffect(() => {
    void window.arrival?.then(setArrival);
    delete window.arrival;
    // A link that is pasted into this same page changes only the fragment.
    const openPasted = (): void => void (keyInAddress() && location.reload());
    addEventListener('hashchange', openPasted);
    return () => removeEventListener('hashchange', openPasted);
  }, []);

  useLayoutEffect(() => {
    if (!arrival) return;
    const { visit } = arrival;
    document.documentElement.removeAttribute('data-opening');
    void showCover(visit).then(() => visit && sharpenCover(visit));
  }, [arrival]);

  /** Only the end of the visit is worth interrupting her for. */
  function refresh(): void {
    if (!bookingId) return;
    const replace = (next: Arrival): void =>
      setArrival((now) => (now?.visit?.booking.id === bookingId ? next : now));
    readVisit(bookingId).then(
      (fresh) => replace({ visit: fresh }),
      (error: AppError) => error.code === 'signed-out' && replace({ error }),
    );
  }

  const catchUp = useEffectEvent(refresh);
  const isViewer = visit?.level === 'viewer';
  useEffect(() => {
    // A key's reply cannot see the cookie of a private link that this browser opened before.
    if (isViewer) catchUp();
    const onReturn = (): void => void (document.hidden || catchUp());
    document.addEventListener('visibilitychange', onReturn);
    return () => document.removeEventListener('visibilitychange', onReturn);
  }, [bookingId, isViewer]);

  return {
    ...arrival,
    refresh,
    async open(code, email) {
      const next = await openWith(code, email);
      setArrival(next);
      if (next.visit) requestAnimationFrame(startAtHeading);
    },
    async leave() {
      if (bookingId) await call('POST /api/visits/:bookingId/sign-out', { params: { bookingId } });
      forgetVisit();
      setArrival({});
      requestAnimationFrame(startAtHeading);
    },
  };
}
