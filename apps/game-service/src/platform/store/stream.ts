import type { EventStore, StoredEvent } from '@rollbook/event-store';
import { DomainError } from '../errors.js';

/** One stream, and how its events fold into a state. */
export interface Stream<State> {
  readonly name: string;
  readonly initial: State;
  /** Throws a DomainError for an event that it cannot read. The fold then stops before that event. */
  evolve(state: State, event: StoredEvent): State;
  /** The state's size in the cache, in units of about 150 bytes. */
  weigh(state: State): number;
}

export interface Folded<State> {
  readonly state: State;
  /** Of the last event in the state; 0 if there is none. */
  readonly version: number;
  /** Why the event after `version` could not be read; null if the whole stream was. */
  readonly fault: DomainError | null;
}

export function foldStream<State>(
  stream: Stream<State>,
  events: readonly StoredEvent[],
  { state, version }: Omit<Folded<State>, 'fault'> = { state: stream.initial, version: 0 },
): Folded<State> {
  for (const event of events) {
    try {
      state = stream.evolve(state, event);
    } catch (fault) {
      if (fault instanceof DomainError) return { state, version, fault };
      throw fault;
    }
    version = event.version;
  }
  return { state, version, fault: null };
}

export type ReadState = <State>(stream: Stream<State>) => Promise<State>;

/** Reads states with no cache, for a command that runs with no service. */
export function readerOf(store: EventStore): ReadState {
  return async (stream) => foldStream(stream, await store.read(stream.name)).state;
}
