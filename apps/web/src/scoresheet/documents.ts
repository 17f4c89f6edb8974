import { graphql, type ResultOf } from '@rollbook/client';
import { client } from '../api/client.js';
import { useRead } from '../api/use-read.js';
import { useMe } from '../api/use-me.js';

const AROUND = graphql(`
  query AroundGame($id: ID!) {
    game(id: $id) {
      memberIds
      club {
        id
        name
        organisedByMe
        members {
          id
          name
        }
      }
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

export const REOPEN_GAME = graphql(`
  mutation ReopenGame($gameId: ID!) {
    reopenGame(gameId: $gameId) {
      id
    }
  }
`);

/** What is known of a game beside its events: its club and its members. */
export type Around = NonNullable<ResultOf<typeof AROUND>['game']>;

/** `seats` is how many the game has, since a latecomer changes the answer. */
export function useAround(id: string | null, seats: number): Around | undefined {
  const me = useMe();
  return useRead(
    id && ['around', id, seats, me?.id],
    async () => (await client.request(AROUND, { id: id! })).game!,
  ).data;
}
