import type { StoredEvent } from '@rollbook/event-store';
import { foldStream, type Folded, type Stream } from './stream.js';

/** Lets a command be repeated safely. It is stored in the meta of the command's first event, with their count. */
export interface Receipt {
  /** Who sent the command, and their id for it. */
  readonly key: string;
  /** What was asked, to tell a repeat from a reuse. */
  readonly request: string;
}

/** What the repository keeps of a stream. */
export interface Cached<State> extends Folded<State> {
  /** Each receipt key, with the version of its first event. Newer states share this map, so it may hold later keys. */
  readonly receipts: Map<string, number>;
}

export const receiptOf = ({ meta }: StoredEvent): (Receipt & { count: number }) | undefined =>
  meta.receipt as (Receipt & { count: number }) | undefined;

export function unread<State>({ initial }: Stream<State>): Cached<State> {
  return { state: initial, version: 0, fault: null, receipts: new Map() };
}

export function withReceipts<State>(
  { receipts }: Cached<State>,
  { state, version, fault }: Folded<State>,
  events: readonly StoredEvent[],
): Cached<State> {
  for (const event of events) {
    const key = receiptOf(event)?.key;
    if (key !== undefined) receipts.set(key, event.version);
  }
  return { state, version, fault, receipts };
}

export function foldOn<State>(
  stream: Stream<State>,
  from: Cached<State>,
  events: readonly StoredEvent[],
): Cached<State> {
  return withReceipts(from, foldStream(stream, events, from), events);
}
