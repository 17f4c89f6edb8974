import { later, type GameEvent } from '@rollbook/game';
import { chain, emptyHead, RECORD_FORMAT, writeRecord, type GameRecord } from '@rollbook/record';
import { ApiError } from '../api-error.js';
import type { Client } from '../client.js';
import { graphql } from '../graphql.js';
import type { KeyValueStore } from '../live/game-memory.js';
import { playerMessage } from '../player-message.js';
import {
  deviceGameKey,
  isOver,
  readDeviceGame,
  shownNames,
  writeDeviceGame,
  type DeviceGame,
} from './device-games.js';

const WHO_AND_WHEN = graphql(`
  query WhoAndWhen {
    serverTime
    me {
      id
    }
  }
`);

const UPLOAD_GAME = graphql(`
  mutation UploadGame($input: UploadGameInput!) {
    uploadGame(input: $input) {
      id
    }
  }
`);

const UPLOAD_MS = 60_000;
/** With these codes, the server is known to have stored nothing. */
const REFUSED = ['BAD_USER_INPUT', 'FORBIDDEN', 'NOT_FOUND', 'LIMIT_EXCEEDED', 'GRAPHQL_VALIDATION_FAILED'];

/** The game as a record: its owner's, and with its times put back if the device's clock was fast. */
export function recordOfDeviceGame(gameId: string, game: DeviceGame): GameRecord {
  const { owner, sealed } = game;
  const events = game.events.map((given): GameEvent => {
    const event = { ...given, at: later(given.at, -(sealed?.earlierMs ?? 0)) };
    if (event.type !== 'GameCreated' || owner === null) return event;
    const seats = event.data.seats.map((seat) =>
      seat.kind === 'LOCAL' ? { ...seat, playerId: owner } : seat,
    );
    return { ...event, data: { ...event.data, creator: owner, seats } };
  });
  return {
    format: RECORD_FORMAT,
    gameId,
    names: shownNames(game),
    events: chain(emptyHead(gameId), events),
    refusals: [],
  };
}

/**
 * Sends a finished game, and takes it off the device once the server has it. A refusal is noted in the game, which
 * stays. It rejects if the game should be sent again later, which is always safe.
 */
export async function uploadGame(
  client: Client,
  storage: KeyValueStore,
  id: string,
  onStored?: (record: GameRecord) => Promise<unknown>,
): Promise<void> {
  const { serverTime, me } = await client.request(WHO_AND_WHEN, {});
  const kept = readDeviceGame(storage, id);
  if (!kept || !isOver(kept) || !me || (kept.owner ?? me.id) !== me.id) return;
  const earlierMs = Math.max(0, Date.parse(kept.events.at(-1)!.at) - Date.parse(serverTime));
  const game = { ...kept, owner: me.id, sealed: kept.sealed ?? { earlierMs } };
  writeDeviceGame(storage, id, game);
  const { key, club, memberIds } = game;
  const record = recordOfDeviceGame(id, game);
  // A member's seat takes the name that the club has for them by now.
  const names = game.names.map((name, seat) => (memberIds[seat] ? null : name));
  const input = {
    key,
    record: writeRecord({ ...record, names }),
    clubId: club?.id,
    memberIds: [...memberIds],
  };
  try {
    await client.request(UPLOAD_GAME, { input }, UPLOAD_MS);
  } catch (error) {
    if (!(error instanceof ApiError) || error.passing || error.code === 'UNAUTHENTICATED') throw error;
    const sealed = REFUSED.includes(error.code) ? undefined : game.sealed;
    return writeDeviceGame(storage, id, { ...game, sealed, refusal: playerMessage(error) });
  }
  await onStored?.(record);
  storage.removeItem(deviceGameKey(id));
}
