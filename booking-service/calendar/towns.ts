import { createRequire } from 'node:module';
import type { ZipCode } from 'zipcodes';
import { fold } from '../../shared/fold.ts';
import type { Place } from '../../shared/travel.ts';

interface Table {
  zips: Record<string, ZipCode | undefined>;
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

let table: Table | undefined;

/** The table is 5 MB of source, so commands that need no place never load it. */
function loadTable(): Table {
  const zipcodes = createRequire(import.meta.url)('zipcodes');
  const american = Object.values<ZipCode>(zipcodes.codes).filter(
    ({ country, latitude }) => country === 'US' && latitude,
  );
  const states = Object.entries<string>(zipcodes.states.full).flatMap(([name, code]) =>
    [name, code].map((key): [string, string] => [wordsOf(key).join(''), code]),
  );
  return {
    zips: Object.fromEntries(american.map((entry) => [entry.zip, entry])),
    towns: Map.groupBy(american, ({ city }) => keyOf(wordsOf(city))),
    states: new Map(states),
  };
}

/**
 * The places that a town or ZIP could mean: one, none, or one for each state with such a town.
 * A town in the home state wins over its namesakes.
 */
export function placesNamed(typed: string, homeState: string): Place[] {
  const { zips, towns, states } = (table ??= loadTable());
  const zip = /(?:^|\D)(\d{5})(?:[-– ]?\d{4})?\D*$/.exec(typed.normalize('NFKC'))?.[1];
  const entry = zips[zip ?? ''];
  if (entry) return [{ ...placeAmong([entry]), label: `${entry.city}, ${entry.state} ${zip}` }];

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
