import type { GameEvent } from '@rollbook/game';
import { msg, WordedError, type Message } from '@rollbook/messages';
import type { KeyValueStore } from '../live/game-memory.js';
import { storedMessage } from '../stored-message.js';

export interface DeviceClub {
  readonly id: string;
  readonly name: string;
  readonly members: readonly { readonly id: string; readonly name: string }[];
}

/** A game that runs on this device, until the server has it. This is a stored format. */
export interface DeviceGame {
  readonly format: 'rollbook/3';
  /** Its id and its seed follow from this. */
  readonly key: string;
  /** Whose history it is to join. Null if the device had no player yet. */
  readonly owner: string | null;
  /** They are hashed only when they are sent, since their creator may not be known until then. */
  readonly events: readonly GameEvent[];
  /** Null for the player's own seat, which shows `ownName`. */
  readonly names: readonly (string | null)[];
  readonly ownName: string;
  readonly club: DeviceClub | null;
  readonly memberIds: readonly (string | null)[];
  /** Set before it is first sent. The server may have it from then on, so it can no longer change. */
  readonly sealed?: { readonly earlierMs: number };
  /** Why the server would not take it. */
  readonly refusal?: Message;
}

const PREFIX = 'rollbook.device-game.';

export const deviceGameKey = (id: string): string => PREFIX + id;

/** The games that these keys of a storage hold. */
export const deviceGameIds = (keys: readonly string[]): string[] =>
  keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));

export function readDeviceGame(storage: KeyValueStore, id: string): DeviceGame | null {
  const game = JSON.parse(storage.getItem(deviceGameKey(id)) ?? 'null') as DeviceGame | null;
  return game?.refusal === undefined ? game : { ...game, refusal: storedMessage(game.refusal) };
}

export function writeDeviceGame(storage: KeyValueStore, id: string, game: DeviceGame): void {
  try {
    storage.setItem(deviceGameKey(id), JSON.stringify(game));
  } catch (cause) {
    throw new WordedError(
      msg(
        'This device’s storage is full, so nothing was changed. Go online, or remove a game from the menu.',
      ),
      { cause },
    );
  }
}

export const isOver = ({ events }: DeviceGame): boolean => events.at(-1)!.type === 'GameEnded';

export const shownNames = ({ names, ownName }: DeviceGame): string[] => names.map((name) => name ?? ownName);
