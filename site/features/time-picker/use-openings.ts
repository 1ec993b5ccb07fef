import { useState } from 'react';
import type { Openings } from '../../../shared/api/diary-fields.ts';
import { monthStart } from '../../../shared/time.ts';
import { useAnswer, type Answer } from '../../api/use-answer.ts';

export interface MonthOfOpenings extends Answer<Openings> {
  /** The first day of the month on show. Unknown until the studio has said what day it is. */
  month: string | undefined;
  /** With no month, it turns back to the chosen date. */
  turnTo: (month: string | undefined) => void;
}

interface Settings {
  /** Names what the openings are for. */
  subject: unknown;
  /** The month follows the chosen date, until it is turned by hand. */
  date: string;
  revision?: unknown;
  load: (from: string | undefined, signal: AbortSignal) => Promise<Openings>;
}

/** With no date chosen, it starts at the first month that has a free time. */
export function useOpenings({ subject, date, revision, load }: Settings): MonthOfOpenings {
  const [turned, setTurned] = useState<{ month: string | undefined; from: string }>();
  // A date field passes through the years 2, 20 and 202 while it is typed.
  const chosenMonth = /^20\d\d-/.test(date) ? monthStart(date) : undefined;
  const wanted = (turned?.from === date ? turned.month : undefined) ?? chosenMonth;

  const answer = useAnswer(
    [subject, wanted],
    async (signal) => {
      const openings = await load(wanted, signal);
      const { days, nextOpening } = openings;
      const isFull = days.every(({ times }) => times.length === 0);
      return !wanted && isFull && nextOpening
        ? load(monthStart(nextOpening.date), signal)
        : openings;
    },
    { revision },
  );

  const loadedDay = answer.latest?.days[0]?.date;
  const loadedMonth = loadedDay && monthStart(loadedDay);
  const month = wanted ?? loadedMonth;
  return {
    ...answer,
    month,
    // Choosing a first day asks for the same month by name. Its times stay on show meanwhile.
    data: answer.data ?? (month === loadedMonth && !answer.error ? answer.latest : undefined),
    turnTo: (to) => setTurned({ month: to, from: date }),
  };
}
