import fs from 'node:fs';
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

const require = createRequire(import.meta.url);

let zips: Record<string, ZipCode> | undefined;

/** The package's table is 5 MB of source. Compiling it takes 75 MB of memory, and reading it as JSON 20. */
function readZips(): Record<string, ZipCode> {
  const source = fs.readFileSync(require.resolve('zipcodes/lib/codes.js'), 'utf8');
  return JSON.parse(source.slice(source.indexOf('{'), source.indexOf('}};') + 2));
}

function isOnTheMap(entry: ZipCode | undefined): entry is ZipCode {
  return entry?.country === 'US' && Boolean(entry.latitude);
}

let names: Names | undefined;

function indexNames(): Names {
  const codes = (zips ??= readZips());
  const states: { full: Record<string, string> } = require('zipcodes/lib/states.js');
  const stateKeys = Object.entries(states.full).flatMap(([name, code]) =>
    [name, code].map((key): [string, string] => [wordsOf(key).join(''), code]),
  );
  return {
    towns: Map.groupBy(Object.values(codes).filter(isOnTheMap), ({ city }) => keyOf(wordsOf(city))),
    states: new Map(stateKeys),
  };
}

function inZip(typed: string): Place | undefined {
  const zip = /(?:^|\D)(\d{5})(?:[-– ]?\d{4})?\D*$/.exec(typed.normalize('NFKC'))?.[1];
  const entry = (zips ??= readZips())[zip ?? ''];
  if (!isOnTheMap(entry)) return undefined;
  return { ...placeAmong([entry]), label: `${entry.city}, ${entry.state} ${zip}` };
}

/**
 * A town with no state is looked for in the home state alone. The table has only postal towns, so
 * "Duck" on the Outer Banks would otherwise be taken for Duck, West Virginia.
 */
function inTown(typed: string, homeState: string): Place | undefined {
  const { towns, states } = (names ??= indexNames());
  const words = wordsOf(typed.replace(/[\d\s-]*(,? (usa?|united states))?\s*$/i, ''));
  const inState = (town: string[], state: string[]): ZipCode[] =>
    towns.get(keyOf(town))?.filter((entry) => entry.state === states.get(state.join(''))) ?? [];
  const found = [
    inState(words, wordsOf(homeState)),
    // The state takes up to three words, as in "Washington, District of Columbia".
    ...[1, 2, 3].map((count) => inState(words.slice(0, -count), words.slice(-count))),
  ].find((entries) => entries.length > 0);
  if (found) return placeAmong(found);

  // "1 Pack Square, Asheville" ends in its town.
  const rest = typed.slice(typed.indexOf(',') + 1);
  return rest === typed ? undefined : inTown(rest, homeState);
}

/** Where the words lead nowhere, as in "27949 Duck", a ZIP of the home state is believed after all. */
function inHomeZip(typed: string, homeState: string): Place | undefined {
  const state = (names ??= indexNames()).states.get(wordsOf(homeState).join(''));
  const place = inZip(typed);
  return place?.label.includes(`, ${state} `) ? place : undefined;
}

/** In "10001 Park Road, Charlotte" the five digits are a house's number, and no ZIP in New York. */
const HOUSE_NUMBER = /(?<![\d-])\d{5} +(?!(usa?|united states)\W*$)(?=\p{L})/giu;

export function placeNamed(typed: string, homeState: string): Place | undefined {
  const rest = typed.replace(HOUSE_NUMBER, '');
  return inZip(rest) ?? inTown(rest, homeState) ?? inHomeZip(typed, homeState);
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
