import { graphql, type ResultOf, type VariablesOf } from '@rollbook/client';
import { client, spectator } from '../../api/client.js';
import { isUnknownToken } from '../../api/token.js';

/** What a game's card shows to anyone. */
export const CARD = graphql(`
  fragment Card on Game @_unmask {
    id
    preset
    houseRules
    dice
    listed
    rated
    stated
    moveSeconds
    createdAt
    finishedAt
    endReason
    struckOut
    reopenedAs
    tournamentId
    calledOff
    seatsTakenOff
    result {
      winner
    }
    position {
      version
      status
      winner
      turn {
        seat
      }
      seats {
        kind
        name
        score
        out
        turns
      }
    }
  }
`);

export const LISTING = graphql(
  `
    fragment Listing on Game @_unmask {
      ...Card
      hostedByMe
      keptByMe
      mySeats
    }
  `,
  [CARD],
);

const LISTINGS = graphql(
  `
    query Listings(
      $status: GameStatus
      $playerId: ID
      $opponentId: ID
      $level: BotLevel
      $since: String
      $until: String
      $open: Boolean
      $after: String
    ) {
      games(
        status: $status
        playerId: $playerId
        opponentId: $opponentId
        level: $level
        since: $since
        until: $until
        open: $open
        first: 12
        after: $after
      ) {
        nodes {
          ...Listing
        }
        endCursor
        hasNextPage
      }
    }
  `,
  [LISTING],
);

/** With the player's own part in the game, if they have one. */
export type Card = ResultOf<typeof CARD> & Partial<Pick<Listing, 'keptByMe' | 'mySeats'>>;
export type Filter = VariablesOf<typeof LISTINGS>;
export type Listings = ResultOf<typeof LISTINGS>['games'];
export type Listing = Listings['nodes'][number];

/** So that a long run of called-off games costs a bounded number of requests. */
const MAX_REQUESTS = 10;
const ENOUGH = 6;

const calledOff = ({ position }: Listing): boolean =>
  position.status === 'FINISHED' && position.seats.every(({ turns }) => turns === 0);

async function fetchPage(filter: Filter): Promise<Listings> {
  try {
    return (await client.request(LISTINGS, filter)).games;
  } catch (error) {
    if (!isUnknownToken(error)) throw error;
    return (await spectator.request(LISTINGS, filter)).games;
  }
}

/** A page of games, without those that were called off before they began. */
export async function fetchListings(filter: Filter): Promise<Listings> {
  const nodes: Listing[] = [];
  for (let requests = 1, after = filter.after; ; requests += 1) {
    const page = await fetchPage({ ...filter, after });
    nodes.push(...page.nodes.filter((game) => !calledOff(game)));
    if (!page.hasNextPage || nodes.length >= ENOUGH || requests === MAX_REQUESTS) return { ...page, nodes };
    after = page.endCursor;
  }
}

/** The games that a player still has a part in, newest first. */
export async function fetchUnfinished(playerId: string): Promise<Listing[]> {
  const games: Listing[] = [];
  // A game that starts between the two lists is in both, and never in neither.
  for (const status of ['WAITING', 'PLAYING'] as const) {
    let page: Listings | undefined;
    do {
      page = await fetchPage({ status, playerId, after: page?.endCursor });
      games.push(...page.nodes);
    } while (page.hasNextPage);
  }
  return [...new Map(games.map((game) => [game.id, game])).values()]
    .filter(({ mySeats, position }) => mySeats.some((seat) => !position.seats[seat]!.out))
    .sort((a, b) => b.createdAt.localeCompare(a.createdAt));
}
