import { useEffect, useEffectEvent, useState } from 'react';
import type { AppError } from '../../shared/errors.ts';

export interface Answer<Data> {
  /** The answer to the present question, never to an earlier one. */
  data: Data | undefined;
  error: AppError | undefined;
  /** The last answer to any question, to keep a screen's frame steady meanwhile. */
  latest: Data | undefined;
  reload: () => void;
}

interface Settings {
  /** Milliseconds to wait for typing to stop. */
  delay?: number;
  /** When this changes the question is asked again, and the old answer stays until the new one comes. */
  revision?: unknown;
}

type Held<Data> = { key?: string; latest?: Data; data?: Data; error?: AppError };

/** A read for the public pages. `question` is any JSON value that names it, or null to ask nothing. */
export function useAnswer<Data>(
  question: unknown,
  load: (signal: AbortSignal) => Promise<Data>,
  { delay = 0, revision }: Settings = {},
): Answer<Data> {
  const key = JSON.stringify(question);
  const [held, setHeld] = useState<Held<Data>>({});
  const [attempt, setAttempt] = useState(0);
  const ask = useEffectEvent(load);

  useEffect(() => {
    if (key === 'null') return;
    const asking = new AbortController();
    const { signal } = asking;
    const timer = setTimeout(() => {
      ask(signal).then(
        (data) => signal.aborted || setHeld({ key, data, latest: data }),
        (error: AppError) => signal.aborted || setHeld(({ latest }) => ({ key, error, latest })),
      );
    }, delay);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [key, delay, revision, attempt]);

  const { data, error } = held.key === key ? held : ({} as Held<Data>);
  return { data, error, latest: held.latest, reload: () => setAttempt((count) => count + 1) };
}
