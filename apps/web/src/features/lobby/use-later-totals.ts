import { graphql, type ResultOf } from '@rollbook/client';
import { useState } from 'react';
import { spectator } from '../../api/client.js';
import { useSubscription } from '../../api/use-subscription.js';

export const TOTALS = graphql(`
  fragment Totals on Position @_unmask {
    version
    seats {
      score
    }
    turn {
      seat
    }
  }
`);

const LATER_TOTALS = graphql(
  `
    subscription LaterTotals($gameId: ID!, $afterVersion: Int) {
      frames(gameId: $gameId, afterVersion: $afterVersion) {
        position {
          ...Totals
        }
      }
    }
  `,
  [TOTALS],
);

export type Totals = ResultOf<typeof TOTALS>;

/** A game's totals as they change, from those that have been `read`. Its component must be keyed by the game. */
export function useLaterTotals(gameId: string | null, read: Totals | undefined): Totals | undefined {
  const [later, setLater] = useState<Totals>();
  useSubscription(spectator, LATER_TOTALS, {
    key: read ? gameId : null,
    variables: { gameId: gameId!, afterVersion: read?.version },
    next: ({ frames }) => setLater(frames.position),
  });
  return read && later && later.version > read.version ? later : read;
}
