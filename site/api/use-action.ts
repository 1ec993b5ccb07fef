import { useState } from 'react';
import type { AppError } from '../../shared/errors.ts';

interface Outcome<Result> {
  isBusy: boolean;
  result?: Result;
  error?: AppError;
}

/** A write for the public pages. It runs once at a time, and keeps its last outcome. */
export function useAction<Given extends unknown[], Result>(
  act: (...given: Given) => Promise<Result>,
): Outcome<Result> & { run: (...given: Given) => Promise<void> } {
  const [outcome, setOutcome] = useState<Outcome<Result>>({ isBusy: false });

  async function run(...given: Given): Promise<void> {
    if (outcome.isBusy) return;
    setOutcome({ isBusy: true });
    try {
      setOutcome({ isBusy: false, result: await act(...given) });
    } catch (error) {
      setOutcome({ isBusy: false, error: error as AppError });
    }
  }
  return { ...outcome, run };
}
