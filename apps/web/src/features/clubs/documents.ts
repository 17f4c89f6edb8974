import { graphql, type ResultOf } from '@rollbook/client';
import { LISTING } from '../lobby/index.js';

export const MY_CLUBS = graphql(`
  query MyClubs {
    myClubs {
      id
      name
    }
  }
`);

export const CLUB = graphql(
  `
    query Club($id: ID!) {
      club(id: $id) {
        id
        name
        closed
        organisedByMe
        preset
        houseRules
        organisers {
          id
          name
        }
        members {
          id
          name
          playerId
          claimCode
        }
        seasons {
          id
          name
          since
          until
        }
        unfinishedGames {
          ...Listing
        }
        uncountedGames {
          ...Listing
          reopenable
          memberIds
        }
        latest: games(first: 1) {
          nodes {
            id
            memberIds
          }
        }
      }
    }
  `,
  [LISTING],
);

export type Club = NonNullable<ResultOf<typeof CLUB>['club']>;
export type Member = Club['members'][number];

/** A season, or all time. */
export interface Span {
  readonly since: string | null;
  readonly until: string | null;
}

export const STANDINGS = graphql(`
  query Standings($id: ID!, $since: String, $until: String) {
    club(id: $id) {
      standings(since: $since, until: $until) {
        member {
          id
          name
          playerId
        }
        games
        wins
        points
      }
    }
  }
`);

export const HISTORY = graphql(`
  query History($id: ID!, $since: String, $until: String, $memberId: ID!) {
    club(id: $id) {
      history(since: $since, until: $until) {
        bestTurn {
          member {
            name
          }
          value
          gameId
        }
        longestStreak {
          member {
            name
          }
          value
          gameId
        }
        headToHead(memberId: $memberId) {
          opponent {
            id
            name
          }
          games
          wins
          losses
        }
        times
        progress {
          member {
            id
            name
          }
          wins
        }
      }
    }
  }
`);

export type History = NonNullable<ResultOf<typeof HISTORY>['club']>['history'];

export const CLUB_GAMES = graphql(
  `
    query ClubGames($id: ID!, $since: String, $until: String, $after: String) {
      club(id: $id) {
        games(since: $since, until: $until, first: 6, after: $after) {
          nodes {
            ...Listing
            reopenable
            memberIds
          }
          endCursor
          hasNextPage
        }
      }
    }
  `,
  [LISTING],
);

export const CSV = graphql(`
  query Csv($id: ID!, $table: ClubTable!, $since: String, $until: String, $after: String) {
    club(id: $id) {
      csvPage(table: $table, since: $since, until: $until, after: $after) {
        text
        next
      }
    }
  }
`);
