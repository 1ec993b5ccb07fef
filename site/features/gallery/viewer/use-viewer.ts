import { useCallback, useEffect, useState } from 'react';
import { useAnswer } from '../../../api/use-answer.ts';
import { photoInAddress } from '../../../ui/lightbox/address.ts';

type Code = typeof import('./viewer.tsx');

export interface Viewing {
  /** Fetched at her first touch or scroll: after the page has loaded, and before she can want it. */
  code: Code | undefined;
  hasFailed: boolean;
  start: { photoId: string; isSlideshow?: boolean } | undefined;
  open(photoId: string, isSlideshow?: boolean): void;
  close(): void;
}

function startInAddress(): Viewing['start'] {
  const photoId = photoInAddress();
  return photoId ? { photoId } : undefined;
}

export function useViewer(): Viewing {
  const [start, setStart] = useState(startInAddress);
  const [isStirred, setStirred] = useState(false);
  const { data, error } = useAnswer(
    isStirred || start ? 'viewer' : null,
    () => import('./viewer.tsx'),
  );

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    for (const type of ['scroll', 'pointerdown', 'keydown']) {
      addEventListener(type, () => setStirred(true), { signal, once: true, passive: true });
    }
    addEventListener('popstate', () => setStart((open) => open ?? startInAddress()), { signal });
    return () => listening.abort();
  }, []);

  const open = useCallback((photoId: string, isSlideshow?: boolean) => {
    setStirred(true);
    setStart({ photoId, isSlideshow });
  }, []);

  return {
    code: data,
    hasFailed: error !== undefined,
    start,
    open,
    close: () => setStart(undefined),
  };
}
