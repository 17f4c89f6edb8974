import { graphql, type ResultOf } from '@rollbook/client';
import { text } from '@rollbook/messages';

export const FORMATS = {
  ROTATION: text('Rotation'),
  SWISS: text('Swiss'),
  ROUND_ROBIN: text('Round robin'),
  KNOCKOUT: text('Knockout'),
} as const;
export const STATUSES = {
  WAITING: text('Taking entries'),
  PLAYING: text('In play'),
  FINISHED: text('Finished'),
} as const;

export const TOURNAMENTS = graphql(`
  query Tournaments($clubId: ID) {
    tournaments(clubId: $clubId, first: 30) {
      id
      name
      preset
      format
      status
      champions {
        name
      }
    }
  }
`);

const PAIRING = graphql(`
  fragment Pairing on Pairing @_unmask {
    round
    table
    players {
      id
      name
    }
    decided
    winner
    scores
    endReason
    gameId
  }
`);

/** It asks nothing about the reader, so the server makes one result for every page. */
export const TOURNAMENT = graphql(
  `
    query Tournament($id: ID!) {
      tournament(id: $id) {
        id
        name
        preset
        format
        moveSeconds
        rated
        realDice
        status
        cancelled
        resumable
        round
        roundCount
        tableSize
        rankBy
        timeCalled
        organiser {
          id
        }
        champions {
          name
        }
        standings {
          rank
          player {
            id
            name
            program
          }
          games
          wins
          merit
          tieBreak
          withdrawn
          gone
        }
        currentPairings {
          ...Pairing
        }
      }
    }
  `,
  [PAIRING],
);

export const OWN_PART = graphql(`
  query OwnPartInTournament($id: ID!) {
    tournament(id: $id) {
      clubId
      organisedByMe
      myEntrantId
    }
  }
`);

export const PAIRINGS = graphql(
  `
    query Pairings($id: ID!, $round: Int) {
      tournament(id: $id) {
        pairings(round: $round) {
          ...Pairing
        }
      }
    }
  `,
  [PAIRING],
);

export const CREATE = graphql(`
  mutation CreateTournament($input: CreateTournamentInput!) {
    createTournament(input: $input) {
      id
    }
  }
`);
export const JOIN = graphql(`
  mutation JoinTournament($id: ID!, $memberId: ID) {
    joinTournament(id: $id, memberId: $memberId) {
      id
    }
  }
`);
export const LEAVE = graphql(`
  mutation LeaveTournament($id: ID!, $entrantId: ID) {
    leaveTournament(id: $id, entrantId: $entrantId) {
      id
    }
  }
`);
export const START = graphql(`
  mutation StartTournament($id: ID!) {
    startTournament(id: $id) {
      id
    }
  }
`);
export const CANCEL = graphql(`
  mutation CancelTournament($id: ID!) {
    cancelTournament(id: $id) {
      id
    }
  }
`);
export const RESUME = graphql(`
  mutation ResumeTournament($id: ID!) {
    resumeTournament(id: $id) {
      id
    }
  }
`);
export const SWAP = graphql(`
  mutation SwapEntrants($id: ID!, $round: Int!, $first: ID!, $second: ID!, $commandId: ID) {
    swapEntrants(id: $id, round: $round, first: $first, second: $second, commandId: $commandId) {
      id
    }
  }
`);
export const CALL_TIME = graphql(`
  mutation CallTime($id: ID!, $round: Int!, $called: Boolean, $commandId: ID) {
    callTime(id: $id, round: $round, called: $called, commandId: $commandId) {
      id
    }
  }
`);

export type SharedPart = NonNullable<ResultOf<typeof TOURNAMENT>['tournament']>;
export type OwnPart = NonNullable<ResultOf<typeof OWN_PART>['tournament']>;
export type Tournament = SharedPart &
  OwnPart & {
    /** Every pairing of a knockout. Null in other formats. */
    readonly bracket: readonly Pairing[] | null;
  };
export type Pairing = NonNullable<ResultOf<typeof PAIRINGS>['tournament']>['pairings'][number];
