import { countOf } from '../../../../../shared/amounts.ts';
import { cleanName, isSystemFile, whyRefused, type Receipt } from '../../../../../shared/photo.ts';
import { SECOND } from '../../../../../shared/time.ts';

export interface Destination {
  endpoint: string;
  metadata: Record<string, string>;
  /** What she reads from elsewhere in the admin, and where that leads. */
  label: string;
  href: string;
}

export interface Hooks {
  /** Says that a file is there already, so that it need not be sent to find out. */
  isThere?: (name: string, stamp: string) => boolean;
  /** Called for each file, even once the drop zone has left the screen. */
  onArrived?: (receipt: Receipt) => void;
}

/** A refused file would be refused again; a failed one may be tried again. */
export type ItemState =
  'waiting' | 'sending' | 'paused' | 'refused' | 'failed' | 'canceled' | Receipt['outcome'];

export interface Item {
  /** The same for the same file, after a reload too. */
  key: string;
  name: string;
  file: File;
  state: ItemState;
  sent: number;
  error?: string;
  /** Its address on the server, once some of it may be there. */
  url?: string;
  onArrived?: Hooks['onArrived'];
}

/** Every file on its way to one destination. */
export interface Batch {
  destination: Destination;
  items: Map<string, Item>;
  passedOver: number;
  /** Why nothing more can be sent until she acts, as on a full disk. */
  obstacle?: string;
  isOffline: boolean;
  /** Bytes that really crossed the wire, sampled over the last while. */
  moved: number;
  samples: { at: number; moved: number }[];
}

export interface Tally {
  counts: Record<ItemState, number>;
  /** Those waiting, being sent or paused. */
  unfinished: number;
  arrived: number;
  /** Of the files that have arrived or still may. */
  bytes: number;
  sent: number;
}

const SPEED_WINDOW = 20 * SECOND;

export function newBatch(destination: Destination): Batch {
  return { destination, items: new Map(), passedOver: 0, isOffline: false, moved: 0, samples: [] };
}

export function keyOf({ endpoint, metadata }: Destination): string {
  return `${endpoint}?${new URLSearchParams(metadata)}`;
}

export function stampOf(file: File): string {
  return `${file.size}-${file.lastModified}`;
}

export function isUnfinished({ state }: Item): boolean {
  return state === 'waiting' || state === 'sending' || state === 'paused';
}

/** Settles at once what can be told from a name and a size, so that no RAW file is ever sent. */
export function addFiles(batch: Batch, files: File[], { isThere, onArrived }: Hooks = {}): void {
  const order = new Intl.Collator('en', { numeric: true });
  for (const file of files.toSorted((a, b) => order.compare(a.name, b.name))) {
    if (isSystemFile(file.name)) {
      batch.passedOver += 1;
      continue;
    }
    const name = cleanName(file.name);
    const key = `${keyOf(batch.destination)} ${stampOf(file)} ${name}`;
    const known = batch.items.get(key);
    if (known && isUnfinished(known)) continue;

    const error = whyRefused(name, file.size)?.message;
    const state = error ? 'refused' : isThere?.(name, stampOf(file)) ? 'duplicate' : 'waiting';
    if (state === 'duplicate' && known?.state === 'added') continue;
    batch.items.set(key, { key, name, file, state, error, sent: 0, onArrived });
  }
}

export function tally({ items }: Batch): Tally {
  const counts = {
    waiting: 0,
    sending: 0,
    paused: 0,
    refused: 0,
    failed: 0,
    canceled: 0,
    added: 0,
    duplicate: 0,
  };
  let [bytes, sent] = [0, 0];
  for (const item of items.values()) {
    counts[item.state] += 1;
    if (!isUnfinished(item) && item.state !== 'added') continue;
    bytes += item.file.size;
    sent += item.sent;
  }
  const unfinished = counts.waiting + counts.sending + counts.paused;
  return { counts, unfinished, arrived: counts.added + counts.duplicate, bytes, sent };
}

/** "38 added · 2 already here · 1 not added". Every file that she gave is in one of the figures. */
export function describeOutcome(batch: Batch): string {
  const { added, duplicate, refused, failed, canceled } = tally(batch).counts;
  const figure = (count: number, words: string): string =>
    count ? `${count.toLocaleString('en-US')} ${words}` : '';
  return [
    `${countOf(added, 'photo')} added`,
    figure(duplicate, 'already here'),
    figure(refused + failed, 'not added'),
    figure(canceled, 'canceled'),
    batch.passedOver ? `${countOf(batch.passedOver, 'system file')} passed over` : '',
  ]
    .filter(Boolean)
    .join(' · ');
}

export function recordMoved(batch: Batch, bytes: number, at: number): void {
  batch.moved += bytes;
  batch.samples = batch.samples.filter((sample) => sample.at > at - SPEED_WINDOW);
  batch.samples.push({ at, moved: batch.moved });
}

/** Unknown until a couple of seconds have been measured. */
export function timeLeft({ samples }: Batch, bytesLeft: number): number | undefined {
  const [first, last] = [samples[0], samples.at(-1)];
  if (!first || !last || last.at - first.at < 2 * SECOND || last.moved <= first.moved)
    return undefined;
  return (bytesLeft * (last.at - first.at)) / (last.moved - first.moved);
}

/** "Uploading: 12 of 40 done". */
export function describeProgress(batch: Batch): string {
  const { counts, unfinished, arrived } = tally(batch);
  const doing =
    counts.paused === unfinished ? 'Paused' : batch.isOffline ? 'Reconnecting' : 'Uploading';
  const [done, all] = [arrived, arrived + unfinished].map((count) => count.toLocaleString('en-US'));
  return `${doing}: ${done} of ${all} done`;
}
