// The draft lives in the tab's storage and the step in its history, so reload and Back lose nothing.
import { useSyncExternalStore } from 'react';
import { amend, BLANK_DRAFT, type Draft } from './draft.ts';

export interface Receipt {
  reference: string;
  clientLink: string | null;
  draft: Draft;
}

interface Position {
  step: number;
  receipt?: Receipt;
}

export interface Progress extends Position {
  draft: Draft;
}

const STORAGE_KEY = 'bookingDraft';
const PRERENDERED: Progress = { step: 0, draft: BLANK_DRAFT };

let current: Progress | undefined;
let notify = (): void => {};

function savedDraft(): Draft {
  try {
    return { ...BLANK_DRAFT, ...JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '{}') };
  } catch {
    return BLANK_DRAFT;
  }
}

/** A service may be named in the address, or have been tapped before the script arrived. */
function restore(): Progress {
  const tapped = document.querySelector<HTMLInputElement>('[name=service]:checked:not([checked])');
  const named = new URLSearchParams(location.search).get('service')?.trim().toLowerCase();
  const position: Position | null = history.state;
  const serviceId = position ? undefined : (tapped?.value ?? named);
  return { step: 0, ...position, draft: amend(savedDraft(), serviceId ? { serviceId } : {}) };
}

function read(): Progress {
  return (current ??= restore());
}

export function saveDraft(draft: Draft): void {
  current = { ...read(), draft };
  notify();
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(draft));
  } catch {
    // With storage switched off, the draft lasts as long as the page.
  }
}

export function changeDraft(changes: Partial<Draft>): void {
  saveDraft(amend(read().draft, changes));
}

export function moveTo(position: Position, how: 'pushState' | 'replaceState'): void {
  current = { ...position, draft: read().draft };
  history[how](position, '');
  notify();
}

function subscribe(listener: () => void): () => void {
  function onPopState(): void {
    // A jump within the page, such as the skip link, makes an entry that names no step.
    const { step, receipt }: Position = history.state ?? read();
    moveTo({ step, receipt }, 'replaceState');
  }

  // Chromium keeps an entry's state across a link to the same address, which would show the receipt again.
  function onClick({ target }: MouseEvent): void {
    const leadsHere = (target as Element).closest('a')?.href === location.href;
    if (leadsHere && read().receipt) history.replaceState(null, '');
  }

  notify = listener;
  history.scrollRestoration = 'manual';
  // Marks this entry as visited, so that its ?service= never overrides a later choice.
  onPopState();
  saveDraft(read().draft);
  const listening = new AbortController();
  addEventListener('popstate', onPopState, { signal: listening.signal });
  addEventListener('click', onClick, { signal: listening.signal });
  return () => listening.abort();
}

export function useProgress(): Progress {
  return useSyncExternalStore(subscribe, read, () => PRERENDERED);
}
