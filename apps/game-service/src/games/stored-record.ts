import type { EventStore, NewEvent, StoredEvent } from '@rollbook/event-store';
import { streams, type Seating } from '@rollbook/read-models';
import {
  RECORD_FORMAT,
  type GameRecord,
  type RecordedEvent,
  type Refusal,
  type Signature,
} from '@rollbook/record';
import type { Fixture } from './game-stream.js';

/** What is stored with a game's event, outside the hashed data. The repository adds receipts. */
export interface EventMeta extends Partial<Seating> {
  readonly hash: string;
  /** On an event that hands a person the turn: their id, so that no node has to load the game to tell them. */
  readonly turnOf?: string;
  /** On a creation, a change of seat, a start and an ending: the players whose inboxes it may change. */
  readonly people?: readonly string[];
  /** On the GameCreated of a club's pairing: by seat, the player who has claimed its member. */
  readonly called?: readonly (string | null)[];
  /** On a start or its request, if a player asked for it. */
  readonly startedBy?: string;
  /** On SeatAdded: the player who gave the names. */
  readonly by?: string;
  /** On an ending by the operator: why, and the game's players, with any of whom that text is erased. */
  readonly reason?: string;
  readonly about?: readonly string[];
  /** On a game's creation, start, reopening and ending, and a pairing's first score, as are `clubId` and `rematchOf`. */
  readonly fixture?: Fixture;
  readonly rematchOf?: string;
  /** On GameCreated: the first of the sheets that this one carries on. */
  readonly firstSheet?: string;
  /** On TurnStated, if a scorer entered it: their id. */
  readonly scorer?: string;
  /** On SeatLeft, if it was the creator's doing. */
  readonly removed?: true;
  /** On the GameEnded of a rated game. */
  readonly rated?: true;
  /** On the GameEnded of a pairing that its tournament has dropped. */
  readonly calledOff?: true;
  /** On GameEnded. */
  readonly signature?: Signature;
}

export function metaOf(event: NewEvent): EventMeta {
  return event.meta as EventMeta;
}

export function recordedOf(event: StoredEvent): RecordedEvent {
  const { version, type, at, data } = event;
  return { version, type, at, data, hash: metaOf(event).hash } as RecordedEvent;
}

export type StoredRecord = Omit<GameRecord, 'names'>;

/** A game's record as the store holds it now, never from a cache. */
export async function readStoredRecord(store: EventStore, gameId: string): Promise<StoredRecord> {
  // Refusals first, so that none can speak of a version that the events do not reach.
  const refusals = await store.read(streams.refusals(gameId));
  const events = await store.read(streams.game(gameId));
  const signature = events.length > 0 ? metaOf(events.at(-1)!).signature : undefined;
  const parts = {
    events: events.map(recordedOf),
    refusals: refusals.map(({ at, data }) => ({ ...data, at }) as unknown as Refusal),
  };
  return { format: RECORD_FORMAT, gameId, ...parts, ...(signature && { signature }) };
}
