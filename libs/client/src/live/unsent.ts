import type { Message } from '@rollbook/messages';
import { storedMessage } from '../stored-message.js';
import type { KeyValueStore } from './game-memory.js';
import type { SeatMove } from './moves.js';

/** A sheet's moves that the server has yet to confirm, the first of which is for `version`. */
export interface Unsent {
  readonly version: number;
  readonly moves: readonly SeatMove[];
  /** An event that the moves rest on. If the server loses it, they no longer fit. */
  readonly basis?: { readonly version: number; readonly hash: string };
  /** The sentences of moves that could not be made, since the game had moved on or its keeper had changed. */
  readonly dropped: readonly Message[];
}

const PREFIX = 'rollbook.outbox.';

export const unsentKey = (gameId: string): string => PREFIX + gameId;

/** The games that these keys of a storage hold entries for. */
export const gamesWithUnsent = (keys: readonly string[]): string[] =>
  keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));

export function unsentIn(storage: KeyValueStore, gameId: string): Unsent {
  const unsent = JSON.parse(
    storage.getItem(unsentKey(gameId)) ?? '{"version":0,"moves":[],"dropped":[]}',
  ) as Unsent;
  return { ...unsent, dropped: unsent.dropped.map(storedMessage) };
}

export const hasUnsent = (storage: KeyValueStore, gameId: string): boolean =>
  unsentIn(storage, gameId).moves.length > 0;
