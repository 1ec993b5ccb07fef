import { fold } from '../../../../shared/fold.ts';

const MINUTES = 'm|mins?|minutes?';
const HOURS = 'h|hrs?|hours?';
const DAYS = 'd|days?';

/** For each unit that a field asks in: the words that may follow a number, and what one is worth. */
const UNITS = {
  minutes: { [MINUTES]: 1, [HOURS]: 60 },
  hours: { [MINUTES]: 1 / 60, [HOURS]: 1, [DAYS]: 24, 'weeks?': 7 * 24 },
  days: { [DAYS]: 1, 'weeks?': 7, 'years?': 365 },
  miles: { 'mi|miles?': 1 },
  percent: { '%|percent': 1 },
  sessions: { 'sessions?': 1 },
};

export type Unit = keyof typeof UNITS;

const NUMBER_AND_WORD = /^(\d*\.?\d+) ?([a-z%]*)\.?$/;

/**
 * In minutes, 90 for "90", "90 min" or "1.5 hours". Anything else is NaN, which the server refuses
 * by the field's name.
 */
export function numberIn(typed: string, unit: Unit): number {
  const plain = fold(typed).replace(/,(?=\d{3}(?!\d))/g, '');
  const [, digits, word] = NUMBER_AND_WORD.exec(plain) ?? [];
  if (!word) return Number(digits);

  const [, worth = NaN] =
    Object.entries(UNITS[unit]).find(([words]) => new RegExp(`^(${words})$`).test(word)) ?? [];
  return Number(digits) * worth;
}
