import { graphql, type ResultOf } from '@rollbook/client';

export const IMPORTS = graphql(`
  query Imports($id: ID!) {
    club(id: $id) {
      id
      name
      closed
      organisedByMe
      imports {
        id
        at
        games
      }
    }
  }
`);

export type Club = NonNullable<ResultOf<typeof IMPORTS>['club']>;

export const IMPORT_RESULTS = graphql(`
  mutation ImportResults($input: ImportResultsInput!) {
    importResults(input: $input) {
      newGames
      alreadyThere
      ties
      newIndexes
      lookalikes {
        index
        gameId
      }
      newMembers
    }
  }
`);

export type Report = ResultOf<typeof IMPORT_RESULTS>['importResults'];

export const TAKE_BACK_IMPORT = graphql(`
  mutation TakeBackImport($clubId: ID!, $importId: ID!) {
    takeBackImport(clubId: $clubId, importId: $importId) {
      id
    }
  }
`);

/** The server answers only once every game is in the standings, or out of them. */
export const IMPORT_TIMEOUT_MS = 300_000;
