import { useEffect, useRef, type RefObject } from 'react';

/** In a long form the refused field may be off the screen, so the focus goes to it. */
export function useFocusOnError(
  error: Error | null | undefined,
): RefObject<HTMLFormElement | null> {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (error) form.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }, [error]);
  return form;
}
