import { english } from '@rollbook/messages';
import type { Client } from '../client.js';
import { memoryStore, type KeyValueStore } from './game-memory.js';
import { LiveGame } from './live-game.js';

export interface SeatOptions {
  /** Keeps the chain, and the hashes that were seen. By default they last as long as the seat. */
  readonly storage?: KeyValueStore;
  /** Told when the server contradicts itself, or a throw may have been picked. */
  readonly onWarning?: (text: string) => void;
}

/** Adds this device's randomness to every throw of a game between people, until the game ends or `close` is called. */
export async function sitDown(
  client: Client,
  gameId: string,
  { storage = memoryStore(), onWarning }: SeatOptions = {},
): Promise<{ close: () => void }> {
  const live = await LiveGame.open(client, storage, gameId);
  if (!live) throw new Error(`This server has no game ${gameId}.`); // not shown
  const told = new Set<string>();
  const check = (): void => {
    const { alarm, doubt, game } = live.snapshot();
    for (const text of [alarm, doubt].map((words) => words && english(words)))
      if (text !== null && !told.has(text) && told.add(text)) onWarning?.(text);
    if (game.phase === 'FINISHED' || !game.terms.sharedDice) live.close();
  };
  live.listen(check);
  check();
  await live.getReady();
  return { close: () => live.close() };
}
