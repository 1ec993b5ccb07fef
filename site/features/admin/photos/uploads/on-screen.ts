import { useSyncExternalStore } from 'react';

const changes = new EventTarget();
let shown: string[] = [];

function show(keys: string[]): void {
  shown = keys;
  changes.dispatchEvent(new Event('change'));
}

/** Notes that a destination's own progress is in view, until the answer is called. */
export function markOnScreen(key: string): () => void {
  show([...shown, key]);
  return () => show(shown.filter((other) => other !== key));
}

function subscribe(listener: () => void): () => void {
  changes.addEventListener('change', listener);
  return () => changes.removeEventListener('change', listener);
}

export function useOnScreen(): string[] {
  return useSyncExternalStore(subscribe, () => shown);
}
