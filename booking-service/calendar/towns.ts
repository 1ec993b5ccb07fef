import { createRequire } from 'node:module';
import type { ZipCode } from 'zipcodes';
import { fold } from '../../shared/fold.ts';
import type { Place } from '../../shared/travel.ts';

interface Names {
  /** By the key of a town's name: its ZIPs in every state. */
  towns: Map<string, ZipCode[]>;
  /** By the key of a state's name or code: its code. */
  states: Map<string, string>;
}

const SHORT_FORMS: Record<string, string> = { mt: 'mount', st: 'saint', ft: 'fort' };

function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** "Mt. Airy" and "mount airy" share a key, as do "Winston-Salem" and "Winston Salem". */
function keyOf(words: string[]): string {
  return words.map((word) => SHORT_FORMS[word] ?? word).join('');
}

/** The table is 5 MB of source, so it is loaded when a place is first needed. */
const loadTable = (): {
  codes: Record<string, ZipCode>;
  states: { full: Record<string, string> };
} => createRequire(import.meta.url)('zipcodes');

function isOnTheMap(entry: ZipCode | undefined): entry is ZipCode {
  return entry?.country === 'US' && Boolean(entry.latitude);
}

let names: Names | undefined;

function indexNames(): Names {
  const { codes, states } = loadTable();
  const stateKeys = Object.entries(states.full).flatMap(([name, code]) =>
    [name, code].map((key): [string, string] => [wordsOf(key).join(''), code]),
  );
  return {
    towns: Map.groupBy(Object.values(codes).filter(isOnTheMap), ({ city }) => keyOf(wordsOf(city))),
    states: new Map(stateKeys),
  };
}

/**
 * The places that a town or ZIP could mean: one, none, or one for each state with such a town.
 * A town in the home state wins over its namesakes.
 */
export function placesNamed(typed: string, homeState: string): Place[] {
  const zip = /(?:^|\D)(\d{5})(?:[-– ]?\d{4})?\D*$/.exec(typed.normalize('NFKC'))?.[1];
  const entry = loadTable().codes[zip ?? ''];
  if (isOnTheMap(entry))
    return [{ ...placeAmong([entry]), label: `${entry.city}, ${entry.state} ${zip}` }];

  const { towns, states } = (names ??= indexNames());
  const words = wordsOf(typed.replace(/[\d\s-]*(,? (usa?|united states))?\s*$/i, ''));
  const inState = (name: string[], state: string | undefined): ZipCode[] =>
    towns.get(keyOf(name))?.filter((town) => town.state === state) ?? [];
  const readings = [
    inState(words, states.get(wordsOf(homeState).join(''))),
    // The state takes up to three words, as in "Washington, District of Columbia".
    ...[1, 2, 3].map((count) =>
      inState(words.slice(0, -count), states.get(words.slice(-count).join(''))),
    ),
    towns.get(keyOf(words)) ?? [],
  ];
  const found = readings.find((reading) => reading.length > 0) ?? [];
  // "1 Pack Square, Asheville" ends in its town.
  const rest = typed.slice(typed.indexOf(',') + 1);
  if (found.length === 0 && rest !== typed) return placesNamed(rest, homeState);
  return [...Map.groupBy(found, ({ state }) => state).values()].map(placeAmong);
}

/** The middle of a town's ZIPs. A median, since a few of them lie far outside it. */
function placeAmong(entries: ZipCode[]): Place {
  const median = (values: number[]): number =>
    values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
  return {
    label: `${entries[0]?.city}, ${entries[0]?.state}`,
    lat: median(entries.map(({ latitude }) => latitude)),
    lng: median(entries.map(({ longitude }) => longitude)),
  };
}
