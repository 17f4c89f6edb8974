import { graphql, type ResultOf } from '@rollbook/client';
import { CARD } from '../lobby/index.js';

export const MY_CLUBS = graphql(`
  query MyClubs {
    myClubs {
      id
      name
    }
  }
`);

/** Asked with no token, so that the server makes one answer for every open page. */
export const CLUB = graphql(
  `
    query Club($id: ID!) {
      club(id: $id) {
        id
        name
        closed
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
        }
        seasons {
          id
          name
          since
          until
        }
        unfinishedGames {
          ...Card
        }
        uncountedGames {
          ...Card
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
  [CARD],
);

export const OWN_PART = graphql(`
  query OwnPartInClub($id: ID!) {
    club(id: $id) {
      organisedByMe
      unfinishedGames {
        id
        keptByMe
        mySeats
      }
    }
  }
`);

export type Club = NonNullable<ResultOf<typeof CLUB>['club']> & { readonly organisedByMe: boolean };
export type Member = Club['members'][number];

export const CLAIM_CODES = graphql(`
  query ClaimCodes($id: ID!) {
    club(id: $id) {
      members {
        id
        claimCode
      }
    }
  }
`);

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
  query History($id: ID!, $since: String, $until: String) {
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

export const HEAD_TO_HEAD = graphql(`
  query HeadToHead($id: ID!, $since: String, $until: String, $memberId: ID!) {
    club(id: $id) {
      history(since: $since, until: $until) {
        headToHead(memberId: $memberId) {
          opponent {
            id
            name
          }
          games
          wins
          losses
        }
      }
    }
  }
`);

export const CLUB_GAMES = graphql(
  `
    query ClubGames($id: ID!, $since: String, $until: String, $after: String) {
      club(id: $id) {
        games(since: $since, until: $until, first: 6, after: $after) {
          nodes {
            ...Card
            reopenable
            memberIds
          }
          endCursor
          hasNextPage
        }
      }
    }
  `,
  [CARD],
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
