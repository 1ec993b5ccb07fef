// The one queue of the admin. It lives outside React, so that it goes on while she moves about.
import { useSyncExternalStore } from 'react';
import { SECOND } from '../../../../../shared/time.ts';
import {
  addFiles,
  isUnfinished,
  keyOf,
  newBatch,
  recordMoved,
  tally,
  type Batch,
  type Destination,
  type Hooks,
  type Item,
  type ItemState,
} from './batch.ts';
import { noteFilesLeft } from './interruptions.ts';
import type { Result } from './send-file.ts';

const AT_ONCE = 3;
/** The wait to reconnect doubles from the first to the longest, until a file gets through. */
const FIRST_WAIT = SECOND;
const LONGEST_WAIT = 64 * SECOND;
/** Progress comes many times a second for each file; the screen follows at this pace. */
const REDRAW_AFTER = 200;

const batches = new Map<string, Batch>();
const sending = new Map<Item, AbortController>();
const listeners = new Set<() => void>();
let snapshot: Batch[] = [];
let redraw: number | undefined;
let reconnect: number | undefined;
let wait = FIRST_WAIT;

function warnOfLeaving(event: Event): void {
  event.preventDefault();
}

function publish(): void {
  clearTimeout(redraw);
  redraw = undefined;
  snapshot = [...batches.values()];
  removeEventListener('beforeunload', warnOfLeaving);
  for (const [key, batch] of batches) {
    const { unfinished } = tally(batch);
    noteFilesLeft(key, unfinished);
    if (unfinished > 0) addEventListener('beforeunload', warnOfLeaving);
  }
  for (const listener of listeners) listener();
}

function publishSoon(): void {
  redraw ??= window.setTimeout(publish, REDRAW_AFTER);
}

function sendMore(): void {
  if (reconnect !== undefined) return;
  for (const batch of batches.values()) {
    for (const item of batch.items.values()) {
      if (sending.size >= AT_ONCE) return;
      if (item.state === 'waiting' && !sending.has(item)) void send(batch, item);
    }
  }
}

function reconnectNow(): void {
  clearTimeout(reconnect);
  reconnect = undefined;
  sendMore();
}

function reconnectLater(): void {
  if (reconnect !== undefined) return;
  reconnect = window.setTimeout(reconnectNow, wait);
  wait = Math.min(wait * 2, LONGEST_WAIT);
  addEventListener('online', reconnectNow, { once: true });
}

async function send(batch: Batch, item: Item): Promise<void> {
  const stop = new AbortController();
  sending.set(item, stop);
  item.state = 'sending';

  // The first report of an attempt says where it starts, which is no measure of speed.
  let last: number | undefined;
  const onProgress = (sent: number): void => {
    recordMoved(batch, Math.max(sent - (last ?? sent), 0), performance.now());
    item.sent = last = sent;
    batch.isOffline = false;
    publishSoon();
  };
  const result = await import('./send-file.ts')
    .then(({ sendFile }) => sendFile(item, batch.destination, stop.signal, onProgress))
    .catch((): Result => ({
      kind: 'failed',
      message: `${item.name} could not be sent. Reload the page and add it again.`,
    }));

  sending.delete(item);
  if (!stop.signal.aborted || result.kind === 'arrived') settle(batch, item, result);
  else if ((item.state as ItemState) === 'canceled') discard(item);
  sendMore();
  publishSoon();
}

function settle(batch: Batch, item: Item, result: Result): void {
  batch.isOffline = result.kind === 'offline';
  item.state = 'waiting';
  switch (result.kind) {
    case 'arrived':
      wait = FIRST_WAIT;
      Object.assign(item, { state: result.receipt.outcome, sent: item.file.size });
      item.onArrived?.(result.receipt);
      break;
    case 'refused':
    case 'failed':
      Object.assign(item, { state: result.kind, error: result.message });
      break;
    case 'blocked':
      pause(batch);
      batch.obstacle = result.message;
      break;
    case 'offline':
      reconnectLater();
  }
}

function discard({ url }: Item): void {
  if (url) void import('./send-file.ts').then((tus) => tus.discard(url));
}

/** Moves one file, or all of a batch, from any of some states to another. */
function change(batch: Batch, only: Item | undefined, from: ItemState[], to: ItemState): void {
  for (const item of only ? [only] : batch.items.values()) {
    if (!from.includes(item.state)) continue;
    item.state = to;
    if (sending.has(item)) sending.get(item)?.abort();
    else if (to === 'canceled') discard(item);
  }
  batch.obstacle = undefined;
  sendMore();
  publish();
}

export function pause(batch: Batch, item?: Item): void {
  change(batch, item, ['waiting', 'sending'], 'paused');
}

export function resume(batch: Batch, item?: Item): void {
  change(batch, item, ['paused'], 'waiting');
}

export function retry(batch: Batch, item?: Item): void {
  change(batch, item, ['failed'], 'waiting');
}

export function cancel(batch: Batch, item?: Item): void {
  change(batch, item, ['waiting', 'sending', 'paused'], 'canceled');
}

export function dismiss(key: string): void {
  batches.delete(key);
  noteFilesLeft(key, 0);
  publish();
}

/** A count that she has seen need not follow her about, unless something is left to retry. */
export function dismissIfDone(key: string): void {
  const items = batches.get(key)?.items.values();
  if (items && ![...items].some((item) => isUnfinished(item) || item.state === 'failed'))
    dismiss(key);
}

/** Joins the files under way, or else starts a fresh count that keeps only what is left to retry. */
export function queueFiles(destination: Destination, files: File[], hooks: Hooks): void {
  const earlier = batches.get(keyOf(destination));
  const items = [...(earlier?.items.values() ?? [])];
  const batch = earlier && items.some(isUnfinished) ? earlier : newBatch(destination);
  for (const item of items) if (item.state === 'failed') batch.items.set(item.key, item);

  batches.set(keyOf(destination), batch);
  addFiles(batch, files, hooks);
  sendMore();
  publish();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useBatches(): Batch[] {
  return useSyncExternalStore(subscribe, () => snapshot);
}
