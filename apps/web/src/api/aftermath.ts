import { graphql, readDeviceGame, shownNames, type ResultOf } from '@rollbook/client';
import { spectator } from './client.js';
import { storage } from './storage.js';

const AFTERMATH = graphql(`
  query Aftermath($id: ID!) {
    game(id: $id) {
      dice
      reopenedAs
      reopenable
      calledOff
      tournamentId
      struckOut
      auditFailure
      position {
        seats {
          name
        }
      }
      rematch {
        id
        position {
          status
        }
      }
    }
  }
`);

/** What has become of a game since it ended. */
export type Sequel = NonNullable<ResultOf<typeof AFTERMATH>['game']>;

export async function aftermathOf(id: string): Promise<Sequel | null> {
  const own = readDeviceGame(storage, id);
  if (!own) return (await spectator.request(AFTERMATH, { id })).game;
  const dice = 'deviceDice' in own.events[0]!.data ? 'DEVICE' : 'TABLE';
  return {
    ...{ dice, reopenable: dice === 'TABLE', calledOff: false, struckOut: false },
    ...{ reopenedAs: null, tournamentId: null, auditFailure: null, rematch: null },
    position: { seats: shownNames(own).map((name) => ({ name })) },
  };
}

/** Where a table with real dice has got to since this game, through its reopenings and rematches. */
export async function latestGame(id: string): Promise<string> {
  const game = await aftermathOf(id);
  const next = game?.reopenedAs ?? game?.rematch?.id;
  return next ? latestGame(next) : id;
}
