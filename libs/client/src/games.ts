import type { GameRecord, RecordedEvent } from '@rollbook/record';
import type { Client, Listener } from './client.js';
import { graphql } from './graphql.js';
import { readAsPlayer } from './players.js';

export const CREATE_GAME = graphql(`
  mutation CreateGame($input: CreateGameInput!) {
    createGame(input: $input) {
      id
    }
  }
`);

export const START_GAME = graphql(`
  mutation StartGame($gameId: ID!, $entropy: String) {
    startGame(gameId: $gameId, entropy: $entropy) {
      id
    }
  }
`);

export const JOIN_GAME = graphql(`
  mutation JoinGame($gameId: ID!) {
    joinGame(gameId: $gameId) {
      id
    }
  }
`);

export const LEAVE_GAME = graphql(`
  mutation LeaveGame($gameId: ID!) {
    leaveGame(gameId: $gameId) {
      id
    }
  }
`);

export const ADD_SEAT = graphql(`
  mutation AddSeat($gameId: ID!, $seat: SeatInput!, $commandId: ID) {
    addSeat(gameId: $gameId, seat: $seat, commandId: $commandId) {
      id
    }
  }
`);

export const RENAME_SEAT = graphql(`
  mutation RenameSeat($gameId: ID!, $seat: Int!, $name: String!) {
    renameSeat(gameId: $gameId, seat: $seat, name: $name) {
      id
    }
  }
`);

const RECORD = graphql(`
  query Record($id: ID!) {
    game(id: $id) {
      record
    }
  }
`);

const RECORD_AND_ROLE = graphql(`
  query RecordAndRole($id: ID!) {
    game(id: $id) {
      record
      hostedByMe
      keptByMe
    }
  }
`);

const NAMES_AND_ROLE = graphql(`
  query NamesAndRole($id: ID!) {
    game(id: $id) {
      hostedByMe
      keptByMe
      position {
        version
        seats {
          name
        }
      }
    }
  }
`);

const FRAMES = graphql(`
  subscription Frames($gameId: ID!, $afterVersion: Int, $anchor: String) {
    frames(gameId: $gameId, afterVersion: $afterVersion, anchor: $anchor) {
      event {
        version
        type
        at
        data
        hash
      }
      position {
        seats {
          name
        }
      }
    }
  }
`);

type Role = Record<'host' | 'scorer', boolean>;

const roleIn = ({ hostedByMe, keptByMe }: Record<'hostedByMe' | 'keptByMe', boolean>): Role => ({
  host: hostedByMe,
  scorer: keptByMe && !hostedByMe,
});

/** The game so far. Null for an unknown id. */
export async function fetchRecord(client: Client, id: string): Promise<GameRecord | null> {
  const { game } = await client.request(RECORD, { id });
  return game && (JSON.parse(game.record) as GameRecord);
}

/** The game so far, and the role of the client's player. Null for an unknown id. */
export async function fetchRecordAndRole(
  client: Client,
  id: string,
  timeoutMs?: number,
): Promise<{ record: GameRecord; role: Role } | null> {
  const { game } = await readAsPlayer(client, (reader) => reader.request(RECORD_AND_ROLE, { id }, timeoutMs));
  return game && { record: JSON.parse(game.record) as GameRecord, role: roleIn(game) };
}

/** What can change with no event: the seats' names, as they are at `version`, and the player's role. */
export async function fetchNamesAndRole(
  client: Client,
  id: string,
): Promise<{ version: number; names: (string | null)[]; role: Role } | null> {
  const { game } = await readAsPlayer(client, (reader) => reader.request(NAMES_AND_ROLE, { id }));
  if (!game) return null;
  const { version, seats } = game.position;
  return { version, names: seats.map(({ name }) => name), role: roleIn(game) };
}

export interface News {
  readonly event: RecordedEvent;
  readonly names: readonly (string | null)[];
}

/** Each event after `afterVersion`, in order and once, even across dropped connections. */
export function followGame(
  client: Client,
  from: { gameId: string; afterVersion: number; anchor?: string },
  listener: Listener<News>,
): () => void {
  let seen = from.afterVersion;
  return client.subscribe(FRAMES, from, {
    ...listener,
    next({ frames: { event, position } }) {
      if (event.version <= seen) return;
      seen = event.version;
      listener.next({ event, names: position.seats.map((seat) => seat.name) });
    },
  });
}
