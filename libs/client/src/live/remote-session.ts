import type { Client } from '../client.js';
import type { GameSession } from '../session.js';
import type { KeyValueStore } from './game-memory.js';
import { LiveGame } from './live-game.js';
import { Outbox } from './outbox.js';
import type { GameCopy } from './snapshot.js';

/** A game that runs on a server. With a `copy`, it opens while the server is out of reach too. Null for an unknown id. */
export async function openRemoteSession(
  client: Client,
  storage: KeyValueStore,
  id: string,
  copy?: GameCopy,
): Promise<GameSession | null> {
  const live = await LiveGame.open(client, storage, id, copy);
  return live && { ...live, entries: new Outbox(live, storage) };
}
